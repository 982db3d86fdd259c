"""A check of our own, which Schemathesis runs beside its built-in ones."""

import schemathesis


@schemathesis.check
def error_code_conformance(ctx, response, case):
    """An error's code is one that the document lists for this operation and status."""
    if response.status_code < 400 or case.method.upper() != case.operation.method.upper():
        return
    described = case.operation.definition.raw["responses"].get(str(response.status_code), {})
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["code"] in described.get("x-error-codes", ()), "The error's code is not listed"
