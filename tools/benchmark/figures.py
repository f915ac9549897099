"""Prints a measured figure, in the form that every part uses."""


def report(what: str, figure: float, unit: str, target: str) -> None:
    print(f"{what:<62} {figure:8.1f} {unit:<10} {target}", flush=True)
