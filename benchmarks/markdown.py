"""Figures as Markdown tables."""


def heading(*titles: object) -> None:
    row(*titles)
    print("|---" * len(titles) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def at_most(figure: float, target: float) -> str:
    return f"at most {target:g}: {'met' if figure <= target else 'MISSED'}"


def at_least(figure: float, target: float) -> str:
    return f"at least {target:g}: {'met' if figure >= target else 'MISSED'}"
