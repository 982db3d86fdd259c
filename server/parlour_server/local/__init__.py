"""The engine with no HTTP and no event loop, for the SDK and the conformance kit."""
