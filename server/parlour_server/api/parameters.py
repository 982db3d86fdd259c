"""A handler's path, query and header parameters: declared in its signature, and read strictly.

Litestar's own reading would accept `?step=null`, or a repeated parameter.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

from litestar.params import ParameterKwarg

from parlour_server.api.request import ParlourRequest
from parlour_server.engine.operations.inputs import decode_parameter
from parlour_server.rules import Code, Refusal


class Parameter(NamedTuple):
    # Its name in the handler's signature, and in the request.
    argument: str
    name: str
    location: str
    kind: Any
    description: str
    required: bool


def parameters_of(handler: Callable[..., Any]) -> list[Parameter]:
    found = []
    for argument, annotation in get_type_hints(handler, include_extras=True).items():
        *constraints, marker = getattr(annotation, "__metadata__", [None])
        if isinstance(marker, ParameterKwarg):
            kind = annotation.__origin__
            if optional := type(None) in get_args(kind):
                kind = get_args(kind)[0]
            kind = Annotated[kind, *constraints] if constraints else kind
            name, place, text = marker.name or argument, marker.param_type.value, marker.description
            found.append(Parameter(argument, name, place, kind, text or "", not optional))
    return found


def read_parameters(request: ParlourRequest, parameters: Sequence[Parameter]) -> dict[str, Any]:
    """The handler's arguments."""
    arguments = {}
    for argument, name, location, kind, _, required in parameters:
        if location == "path":
            texts = [request.path_params[name]]
        else:
            sent = request.headers if location == "header" else request.query_params
            texts = sent.getall(name, [])
        if len(texts) > 1 or (required and not texts):
            raise Refusal(Code.invalid_request, "Give {name} exactly once.", field=name, name=name)
        if texts:
            text = texts[0]
            arguments[argument] = text if kind is str else decode_parameter(name, text, kind)
    return arguments
