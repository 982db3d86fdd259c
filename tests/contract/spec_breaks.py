"""The changes to an OpenAPI document that would break a client of the earlier one.

Inputs may only widen, and outputs only gain: clients put up with fields, enum values, tagged union
members and error codes that they do not know.
"""

from tests.contract.document import operations, resolved

_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_INNER = ("items", "additionalProperties", "contentSchema")
_PROSE = ("title", "description", "example", "examples", "deprecated")
_UNDERSTOOD = {*_LOWER, *_UPPER, *_INNER, *_PROSE, "type", "enum", "properties", "required"}
_UNION = ("oneOf", "anyOf", "discriminator")
_NOT_PER_FORM = (*_UNION, "default", "x-default")


def breaks(old, new):
    return sorted(set(_Comparison(old, new).document()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.compared = old, new, set()

    def document(self):
        for route, before, after in _pairs(operations(self.old), operations(self.new)):
            if after is None:
                yield f"{route}: the operation is gone"
            else:
                yield from self.operation(before["operationId"], before, after)
        old, new = self.old["components"], self.new["components"]
        # Generated clients name their types after these.
        yield from (
            f"{name}: the schema is gone" for name in old["schemas"] - new["schemas"].keys()
        )
        for name, before, after in _pairs(old["securitySchemes"], new["securitySchemes"]):
            if after is None or _without(before, _PROSE) != _without(after, _PROSE):
                yield f"{name}: the security scheme is gone or changed"

    def operation(self, place, old, new):
        if new["operationId"] != old["operationId"]:
            yield f"{place}: the operation id is now {new['operationId']}"
        for way in _ways_in(old):
            if not any(other <= way for other in _ways_in(new)):
                yield f"{place}: {' and '.join(way) or 'no token'} is no longer enough"
        yield from self.parameters(place, _parameters(old), _parameters(new))
        before, after = old.get("requestBody", {}), new.get("requestBody", {})
        if after.get("required") and not before.get("required"):
            yield f"{place}: a body is newly required"
        yield from self.content(place, before, after, is_input=True)
        for status, before, after in _pairs(old["responses"], new["responses"]):
            yield from self.response(f"{place} {status}", before, after)
        for status in new["responses"].keys() - old["responses"]:
            if status < "400":
                yield f"{place}: {status} is a new way to succeed"

    def parameters(self, place, old, new):
        for name, before, after in _pairs(old, new):
            if after is None:
                yield f"{place}: the parameter {name} is gone"
            else:
                yield from self.schema(f"{place} {name}", before["schema"], after["schema"], True)
        for name, parameter in new.items():
            if parameter.get("required") and not old.get(name, {}).get("required"):
                yield f"{place}: the parameter {name} is newly required"

    def response(self, place, old, new):
        if new is None:
            yield f"{place}: the response is gone"
            return
        for code in set(old.get("x-error-codes", ())) - set(new.get("x-error-codes", ())):
            yield f"{place}: the error code {code} is gone"
        for name, before, after in _pairs(old.get("headers", {}), new.get("headers", {})):
            if after is None or (before.get("required") and not after.get("required")):
                yield f"{place}: the header {name} may be missing"
            else:
                yield from self.schema(f"{place} {name}", before["schema"], after["schema"], False)
        yield from self.content(place, old, new, is_input=False)

    def content(self, place, old, new, is_input):
        for media_type, before, after in _pairs(old.get("content", {}), new.get("content", {})):
            if after is None:
                yield f"{place}: the media type {media_type} is gone"
            else:
                schemas = before.get("schema", {}), after.get("schema", {})
                if media_type == "text/event-stream":
                    schemas = _on_the_wire(self.old, schemas[0]), _on_the_wire(self.new, schemas[1])
                yield from self.schema(place, *schemas, is_input)

    def schema(self, place, old, new, is_input):
        if is_input and _default(old) is not ... and not _keeps(_default(old), _default(new)):
            yield f"{place}: the default has changed"
        before, after = _forms(self.old, old), _forms(self.new, new)
        for key, form in before.items():
            wider = [key, "anything", *(["number"] if key == "integer" else [])]
            match = next((after[k] for k in (wider if is_input else [key]) if k in after), None)
            if match is not None:
                yield from self.form(form.get("title", place), form, match, is_input)
            elif is_input or key not in ("null", "anything"):
                yield f"{place}: {key} is no longer {'taken' if is_input else 'given'}"
        if not is_input and "anything" not in before:
            # A tag lets a client skip a member that it does not know.
            is_tagged = any("=" in key for key in before)
            for key in after.keys() - before:
                if not (is_tagged and "=" in key):
                    yield f"{place}: it may now be {key}"

    def form(self, place, old, new, is_input):
        if (visit := (place, repr(old), repr(new), is_input)) in self.compared:
            return
        self.compared.add(visit)
        if "enum" in new:
            for value in old.get("enum", ["any other"] if is_input else []):
                if value not in new["enum"]:
                    yield f"{place}: the value {value} is gone"
        yield from _narrowings(place, old, new) if is_input else _losses(place, old, new)
        for name, before, after in _pairs(old.get("properties", {}), new.get("properties", {})):
            if after is None:
                yield f"{place}.{name}: the field is gone"
            else:
                yield from self.schema(f"{place}.{name}", before, after, is_input)
        for key in _INNER:
            before, after = old.get(key, {}), new.get(key, {})
            if isinstance(before, dict) and isinstance(after, dict) and (before or after):
                yield from self.schema(f"{place}[]", before, after, is_input)


def _narrowings(place, old, new):
    for name in set(new.get("required", ())) - set(old.get("required", ())):
        yield f"{place}.{name}: the field is newly required"
    for key, value in new.items():
        if (
            (key in _LOWER and value > old.get(key, float("-inf")))
            or (key in _UPPER and value < old.get(key, float("inf")))
            or (key == "additionalProperties" and value is False and old.get(key) is not False)
            # Such as a pattern: nobody can tell that a change to it is safe.
            or (key not in _UNDERSTOOD and value != old.get(key))
        ):
            yield f"{place}: {key} is narrower"


def _default(schema):
    """`x-default` is a default that generated clients are not meant to send."""
    return schema.get("default", schema.get("x-default", ...))


def _on_the_wire(document, schema):
    """A stream carries only events. The schema's other members are their data, once decoded."""
    event, members = document["components"]["schemas"]["Event"], resolved(document, schema)
    return event | {"oneOf": [each for each in event["oneOf"] if each in members.get("anyOf", ())]}


def _losses(place, old, new):
    for name in set(old.get("required", ())) - set(new.get("required", ())):
        if name in new.get("properties", {}):
            yield f"{place}.{name}: the field may be missing"
    if "format" in old and new.get("format") != old["format"]:
        yield f"{place}: the format has changed"


def _forms(document, schema, tag=None):
    """A union's members, by tag or else by JSON type, however the union is written."""
    name = schema.get("$ref", "").rpartition("/")[2]
    schema = resolved(document, schema)
    shared = _without(schema, _NOT_PER_FORM)
    if members := schema.get("oneOf") or schema.get("anyOf"):
        tag = schema.get("discriminator", {}).get("propertyName", tag)
        forms = {}
        for member in members:
            for key, form in _forms(document, member, tag).items():
                # Objects with no tag can only be told apart by their names.
                is_rival = key == "object" and sum("$ref" in each for each in members) > 1
                forms[form.get("title", key) if is_rival else key] = shared | form
        return forms
    shared |= {"title": name} if name else {}
    if "const" in shared:
        shared["enum"] = [shared.pop("const")]
    if tag and tag in schema.get("properties", {}):
        return {f"{tag}={schema['properties'][tag]['enum'][0]}": shared}
    types = schema.get("type", "anything")
    return dict.fromkeys(types if isinstance(types, list) else [types], shared)


def _keeps(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old.items() <= new.items()
    return old == new


def _pairs(old, new):
    return ((name, before, new.get(name)) for name, before in old.items())


def _without(mapping, keys):
    return {key: value for key, value in mapping.items() if key not in keys}


def _parameters(operation):
    return {f"{each['name']} in {each['in']}": each for each in operation.get("parameters", ())}


def _ways_in(operation):
    return [set(each) for each in operation.get("security") or [{}]]
