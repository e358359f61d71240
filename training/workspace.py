"""A sweep's folder, which remembers the steps that have finished."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from commands import run


class Workspace:
    def __init__(self, folder: Path, settings: Mapping[str, object]) -> None:
        """Results of other settings must not end in one report, so they are refused."""
        self.folder = folder
        record = folder / "sweep.json"
        wanted = json.loads(json.dumps(settings, default=str))
        if record.exists():
            found = json.loads(record.read_text("utf-8"))
            if changed := [name for name in wanted if found.get(name) != wanted[name]]:
                raise SystemExit(f"{folder} holds a sweep with another {', '.join(changed)}; name another folder")
        elif folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise SystemExit(f"{folder} is in use; name another folder")
        (folder / "done").mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(wanted, indent=2), "utf-8")

    def make(self, name: str, command: Sequence[object]) -> Path:
        """Runs a command with `-o` set to a path in the folder, unless it has finished before."""
        output, mark = self.folder / name, self.folder / "done" / name.replace("/", "--")
        if not (mark.exists() and output.exists()):
            run([*command, "-o", output])
            mark.touch()
        return output
