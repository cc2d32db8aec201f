"""Installs the callers into .tools/callers, each with a Python environment of its own."""

import shutil
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parents[2] / ".tools/callers"
REQUIREMENTS = {
    "magnum": ["magnum==18.0.1"],
    "tacker": ["tacker==16.0.0"],
    "agents": [
        *("os-collect-config==14.1.0", "os-apply-config", "heat-cfntools==2.0.0"),
        # What cloud-init imports.
        *("configobj", "jinja2", "jsonpatch", "jsonschema", "netifaces", "oauthlib", "pyserial"),
    ],
}
SOURCES = {"tacker": "16.0.0", "heat-agents": "13.0.0"}
"""Their wheels leave out the samples and the hooks."""


def programs(name):
    return FOLDER / name / "bin"


def source(name):
    return FOLDER / f"{name}-source" / f"{name.replace('-', '_')}-{SOURCES[name]}"


def run(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


def install_environment(folder, requirements):
    uv = Path(sys.executable).with_name("uv")
    run(uv, "venv", "--quiet", "--python", sys.executable, folder)
    python = folder / "bin/python"
    run(uv, "pip", "install", "--quiet", "--python", python, "setuptools<80", *requirements)


def unpack_source(folder, name):
    options = "--quiet", "--no-deps", "--no-binary", name, "--dest", folder
    run(sys.executable, "-m", "pip", "download", *options, f"{name}=={SOURCES[name]}")
    run("tar", "-xf", *folder.glob("*.tar.gz"), "-C", folder)


def unpack_cloud_init(folder, package):
    """Never installed: it would then run when this machine boots."""
    run("apt-get", "download", package, cwd=folder)
    run("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)


def main():
    steps = [(name, install_environment, listed) for name, listed in REQUIREMENTS.items()]
    steps += [(f"{name}-source", unpack_source, name) for name in SOURCES]
    for name, step, wanted in [*steps, ("cloud-init", unpack_cloud_init, "cloud-init")]:
        folder = FOLDER / name
        done, stamp = folder / "installed", repr((wanted, SOURCES))
        if not done.exists() or done.read_text() != stamp:
            print(f"Installing {name}", flush=True)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            step(folder, wanted)
            done.write_text(stamp)


if __name__ == "__main__":
    main()
