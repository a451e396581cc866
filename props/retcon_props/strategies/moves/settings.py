"""Moves that change the settings of a log that already holds records."""

from retcon_props.settings import SETTINGS
from retcon_props.steps import Configure
from retcon_props.strategies.author import NEAR, TIME_LIMITS, Author
from retcon_props.strategies.moves.basic import fill_segment, remove, settle, write
from retcon_props.strategies.scope import POLICY
from retcon_props.strategies.sizes import padded
from retcon_props.strategies.theme import ODD_KEYS


def configure(author: Author) -> None:
    menu = author.scope.menu
    likely = [*author.draft.config, POLICY, *TIME_LIMITS, "retention.bytes"] * 3
    names = [name for name in (*likely, *menu) if name in menu and name != "retcon.dedupe.keys"]
    if chosen := author.rng.sample(names, min(len(names), author.pick((1, 1, 1, 2)))):
        author.draft.add(Configure({name: _new_value(author, name) for name in chosen}))


def _new_value(author: Author, name: str) -> str:
    setting = SETTINGS[name]
    if name == "retention.bytes":
        if author.chance(0.5):
            newest = author.draft.segments[-author.rng.randint(1, 4) :]
            return str(sum(newest) + author.pick(NEAR))
    elif setting.kind in ("duration", "size", "ratio") and author.chance(0.05):
        return str(setting.least - 1)  # The draft admits this only where anything goes.
    return author.pick(author.scope.menu[name])


def switch_policy(author: Author) -> None:
    """Leave one policy's records, keyless ones too, to another."""
    author.append([author.entry()._replace(key=key) for key in author.rng.sample(ODD_KEYS, 3)])
    fill_segment(author)
    if author.chance(0.5):
        remove(author)
    compacts, policies = author.draft.settings.compacts, author.scope.menu[POLICY]
    others = [policy for policy in policies if ("compact" in policy) != compacts]
    author.draft.add(Configure({POLICY: author.pick(others or policies)}))
    write(author)
    settle(author)


def lower_size_limit(author: Author) -> None:
    """What is stored already has to survive a limit that would now refuse it."""
    name = author.pick(("max.message.bytes", "segment.bytes"))
    if name in author.scope.menu:
        limit = min(map(int, author.scope.menu[name]))
        author.append([author.entry(), padded(author.entry(), limit + 100)])
        author.draft.add(Configure({name: str(limit)}))
        settle(author)
