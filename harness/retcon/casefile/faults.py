"""The steps that hold other steps: `interrupt` and `overlap`."""

from typing import Any, get_args

from retcon.casefile.quantities import NUMBER
from retcon.casefile.schema import Form, Scope, choice, list_of, mapping, number, reference
from retcon.casefile.yaml import Invalid, Node
from retcon_props import steps as kinds
from retcon_props.steps import Point, Step

Allowed = dict[type[Step], str]
"""The steps that can stand in one place, with the words for them."""

_REQUESTS: Allowed = {
    kinds.Append: "append, batch",
    kinds.Roll: "roll",
    kinds.Clean: "clean",
    kinds.Retain: "retain",
    kinds.DeleteRecords: "delete-records",
}
HELD: Allowed = {**_REQUESTS, kinds.Fetch: "read"}
_MEANWHILE: Allowed = {**_REQUESTS, kinds.Configure: "configure", kinds.Fetch: "read"}
INTERRUPTED: Allowed = {
    **_REQUESTS,
    kinds.EndTxn: "commit, abort",
    kinds.Copy: "copy",
    kinds.Flush: "flush",
    kinds.Restart: "restart",
    kinds.Recover: "recover",
    kinds.Fetch: "read",
}

CALL = number(NUMBER, 1).about("The one file call to try, from 1; by default, each in turn")
TORN = number(NUMBER, 1).about("How many bytes of that call's write land")
LOSS = number(NUMBER, 1).about("The one state to try, of those that a loss of power can leave")
_BY = choice("disturbance", get_args(kinds.Disturbance)).about("What happens; by default, a kill")
_POINT = mapping({"call": CALL, "torn": TORN, "loss": LOSS}, required=["call"])
_EACH = choice("word", ["each"])
_FETCH = mapping(
    {
        "read": number(NUMBER).about("Reads from this offset"),
        "isolation": choice("isolation", ("uncommitted", "committed")),
    },
    required=["read"],
)


def _recovery(node: Node, scope: Scope) -> Point | str:
    if isinstance(node.value, dict):
        return Point(**_POINT.read(node, scope))
    return _EACH.read(node, scope)


_RECOVERY = Form(_recovery, {"anyOf": [_EACH.schema, _POINT.schema]}).about(
    "Disturbs the recovery too: at each of its calls, or at one"
)
BESIDE_INTERRUPT: dict[str, Form[Any]] = {
    "by": _BY,
    "call": CALL,
    "torn": TORN,
    "loss": LOSS,
    "recovery": _RECOVERY,
}


def request(step: Form[Step], allowed: Allowed, alone: bool = True) -> Form[Step]:
    """A step inside another. `alone`: it must come to one request, since it is killed or held."""
    words = " and ".join(", ".join(allowed.values()).rsplit(", ", 1))

    def read(node: Node, scope: Scope) -> Step:
        if scope.round is not None:
            raise Invalid(node.line, "`interrupt` and `overlap` cannot stand inside a `repeat`")
        if isinstance(node.value, dict) and "read" in node.value:
            fields = _FETCH.read(node, scope)
            committed = fields.get("isolation") == "committed"
            return kinds.Fetch(fields["read"], committed, line=node.line)
        inner = step.read(node, scope)
        if type(inner) not in allowed:
            raise Invalid(node.line, f"the steps that can stand here are {words}")
        if inner.error:
            raise Invalid(node.line, "a step that stands here cannot expect an `error`")
        options = {"producers", "compression", "max-timestamp"} & {*inner.capabilities()}
        if isinstance(inner, kinds.Append) and options:
            raise Invalid(node.line, "an append that stands here takes `txn`, and nothing else")
        if isinstance(inner, kinds.Append) and alone and inner.entries[1:] and not inner.one_batch:
            raise Invalid(node.line, "this must be one request: write `batch`, or one record")
        return inner

    return Form(read, {"anyOf": [reference("step"), _FETCH.schema]})


def meanwhile(step: Form[Step]) -> Form[tuple[Step, ...]]:
    steps = list_of(request(step, _MEANWHILE, alone=False), "steps", may_be_empty=False)
    return steps.about("The steps that run while the request is held")


def interrupt(
    step: Step,
    line: int,
    by: kinds.Disturbance = "kill",
    recovery: Any = None,
    **pin: int,
) -> Step:
    if "call" not in pin and (pin or isinstance(recovery, Point)):
        raise Invalid(line, "say at which `call` the step is killed")
    if isinstance(step, kinds.Fetch) and by != "error":
        raise Invalid(line, "a `read` changes no file, so interrupt it with `by: error`")
    if isinstance(step, kinds.Recover) and (recovery or step.power):
        raise Invalid(line, "interrupt a plain `recover`, with no `power` and no `recovery`")
    at = Point(**pin) if pin else None
    for point in (at, recovery):
        if isinstance(point, Point) and point.loss and by != "power":
            raise Invalid(line, "`loss` needs `by: power` beside it")
        if isinstance(point, Point) and point.torn and by in ("power", "error"):
            raise Invalid(line, f"`torn` is for a kill or a full disk, not for `by: {by}`")
    return kinds.Interrupt(step, at, recovery, by, line=line)


def recover(power: str | None, line: int, loss: int = 0, error: str | None = None) -> Step:
    if loss and not power:
        raise Invalid(line, "`loss` is for `recover: power`")
    return kinds.Recover(bool(power), loss, error=error, line=line)


def overlap(
    held: Step, line: int, meanwhile: tuple[Step, ...] = (), call: int | None = None
) -> Step:
    if not meanwhile:
        raise Invalid(line, "`overlap` needs `meanwhile` beside it, with the steps that run then")
    return kinds.Overlap(held, meanwhile, call, line=line)


def check_single(steps: tuple[Step, ...]) -> None:
    faults = [step for step in steps if isinstance(step, kinds.Interrupt | kinds.Overlap)]
    if len(faults) > 1:
        cause = "a case has one `interrupt` or `overlap`, since it is played again for each call"
        raise Invalid(faults[1].line, cause)
