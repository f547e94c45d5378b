"""Builds the page into `dist`, which is what the host serves: `python -m player_client.web.tools.bundle`."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

PAGE = Path(__file__).parents[1]
DIST = PAGE / "dist"
_PROTOCOL = PAGE.parents[1] / "protocol"
_TYPES = PAGE / "wire/types.d.ts"
_DEFAULTS = PAGE / "wire/defaults.json"
_CONSTANTS = PAGE / "wire/constants.js"
_FINGERPRINT = DIST / ".fingerprint"
_NOT_SOURCES = {DIST, PAGE / "node_modules", _TYPES, _DEFAULTS, _CONSTANTS}
# The oldest browsers are listed in package.json, under MDN's names, where the lint reads them too.
_ESBUILD_NAMES = {"chrome_android": "chrome", "firefox_android": "firefox", "safari_ios": "ios"}
# esbuild prints the errors in a source itself. Its command would add a stack trace of its own to them.
_RUN_ESBUILD = """
import { build } from "esbuild";
await build(JSON.parse(Deno.args[0])).catch((failure) => {
  if (!failure.errors) console.error(failure);
  Deno.exit(1);
});
"""


class BuildError(Exception):
    """The page could not be built. The message says why."""


def build_if_stale() -> None:
    fingerprint = _fingerprint()
    if not (_FINGERPRINT.exists() and _FINGERPRINT.read_bytes() == fingerprint):
        _build()
        _FINGERPRINT.write_bytes(fingerprint)


def esbuild(**options: object) -> None:
    """The options are those of esbuild's `build`. Paths are relative to the page's folder."""
    oldest = [_ESBUILD_NAMES[name] + version for name, version in _package()["browsers"].items()]
    options = {"bundle": True, "minify": True, "target": oldest, "logLevel": "warning", **options}
    _deno("The phone page has an error.", "eval", _RUN_ESBUILD, json.dumps(options))


def install_libraries(folder: Path) -> None:
    """Fetches what the folder's package.json lists."""
    _deno("The phone page's libraries could not be fetched from the npm registry.", "install", folder=folder)


def _build() -> None:
    # Importing the protocol takes longer than finding that nothing has changed.
    from player_client.web.tools import declarations

    shutil.rmtree(DIST, ignore_errors=True)
    install_libraries(PAGE)
    _TYPES.write_text(declarations.types(), "utf-8")
    _DEFAULTS.write_text(declarations.defaults(), "utf-8")
    _CONSTANTS.write_text(declarations.constants(), "utf-8")
    esbuild(
        entryPoints={"main": "main.js", "style": "style/index.css"},
        format="esm",
        sourcemap=True,
        banner={"js": "/*! The licences of the libraries in this file are at /licences.txt */"},
        outdir="dist",
    )
    esbuild(entryPoints=["too-old.js"], target="es5", outdir="dist")
    for name in ("index.html", "icon.svg"):
        shutil.copyfile(PAGE / name, DIST / name)
    (DIST / "licences.txt").write_text(_licences(), "utf-8")


def _deno(failure: str, command: str, *arguments: str, folder: Path = PAGE) -> None:
    # A virtual environment's programs are not on the PATH, while those of pip's build environment are.
    folders = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if not (deno := shutil.which("deno", path=folders)):
        raise BuildError("Building the phone page needs deno. Install it with: pip install -e '.[page]'")
    # Left alone, deno would trust only its built-in certificates, and would ask its makers for updates.
    env = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1", **os.environ}
    # npm reads its settings from the environment in either case, and deno only in capitals.
    env |= {name.upper(): value for name, value in os.environ.items() if name.startswith("npm_config_")}
    done = subprocess.run(
        [deno, command, "--quiet", "--no-lock", *arguments],
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise BuildError(f"{failure}\n{done.stderr.strip()}")
    sys.stderr.write(done.stderr)


def _package() -> Any:
    return json.loads((PAGE / "package.json").read_bytes())


def _licences() -> str:
    libraries = _package()["dependencies"]
    return "\n\n".join(
        f"{name} {version}\n\n{(PAGE / 'node_modules' / name / 'LICENSE').read_text('utf-8')}"
        for name, version in libraries.items()
    )


def _fingerprint() -> bytes:
    """A hash of the contents. Times would miss a file that was deleted or moved into place."""
    digest = hashlib.sha256()
    for file in _sources(PAGE) + _sources(_PROTOCOL):
        digest.update(os.fsencode(file) + hashlib.sha256(file.read_bytes()).digest())
    return digest.digest()


def _sources(path: Path) -> list[Path]:
    if path in _NOT_SOURCES or path.name.startswith((".", "__pycache__")):
        return []
    return [file for entry in sorted(path.iterdir()) for file in _sources(entry)] if path.is_dir() else [path]


if __name__ == "__main__":
    try:
        build_if_stale()
    except BuildError as error:
        sys.exit(str(error))
