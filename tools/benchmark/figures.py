"""How every part prints what it measured."""


def report(what: str, figure: float, unit: str, target: str) -> None:
    print(f"{what:<62} {figure:8.1f} {unit:<10} {target}", flush=True)
