"""Entering settings as a user does: in the form, or in a file."""

from table_display.cli.settings_file import read_file


def fill(device, **written):
    for key, text in written.items():
        assert device.ask("configure", settings={key: text}) is None


def from_file(tmp_path, content):
    path = tmp_path / "night.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_file(path)
