"""The properties that the conformance kit checks, a module for each."""
