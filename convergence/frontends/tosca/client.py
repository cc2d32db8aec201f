"""The entry point for `up`, `plan` and `validate`. It loads the translator only when called."""

from collections.abc import Mapping
from pathlib import Path

from convergence.frontends.tosca.request import Hot


def to_hot(path: Path, parameters: Mapping[str, str], *, live: bool = True) -> Hot:
    """Translate, and read the scripts.

    Flavors and images are matched against the cloud's, if one is configured. Without `live`, which
    is enough to validate, that cloud is not asked and no script is fetched.
    """
    from convergence.frontends.tosca.catalog import choose_catalog
    from convergence.frontends.tosca.source.package import open_package
    from convergence.frontends.tosca.translator import translate

    catalog = choose_catalog(None, live=live)
    return translate(open_package(str(path)), parameters, catalog).for_engine(fetch=live)
