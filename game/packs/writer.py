"""Typed values back to YAML that any YAML reader takes the same way."""

import msgspec
import yaml


def to_yaml(value: object) -> str:
    plain = msgspec.to_builtins(value)
    return yaml.dump(
        plain,
        Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
        allow_unicode=True,
        default_flow_style=None,
        sort_keys=False,
        width=110,
    )
