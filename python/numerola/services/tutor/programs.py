"""The AI command lines, and the flags that leave each without tools. See docs/maths/owl.md.

To add one, write a `Program` and name it in `OWL_PROVIDERS` in `services/settings.py`.

No real program has been run. The flags come from stored copies of these, which may be out of date:

- Claude Code: https://docs.claude.com/en/docs/claude-code/cli-reference
- Gemini CLI: https://geminicli.com/docs/cli/headless/, and `cli-reference.md` and
  `policy-engine.md` in google-gemini/gemini-cli. `--policy`, `--skip-trust` and `--extensions none`
  are from public copies of its option list and manual, and from its users' release notes.
- Codex CLI: https://developers.openai.com/codex/noninteractive.md, its command-line and
  configuration references, and `codex-rs/exec/src/cli.rs` in openai/codex.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from numerola.rules.text import msg
from numerola.rules.tutor.prompt import Prompt
from numerola.services.tutor.limits import UNREADABLE, Deadline, ProviderError
from numerola.services.tutor.running import run_program

# A name can be taken neither for a flag, nor for syntax by the script that wraps one on Windows.
_MODEL = re.compile(r"[A-Za-z0-9][A-Za-z0-9._:/@\[\]-]{0,199}")


@dataclass(frozen=True)
class Program:
    name: str
    title: str
    flags: tuple[str, ...]
    models: tuple[str, ...] = ()
    """Aliases to suggest."""
    files: Mapping[str, str] = field(default_factory=dict)
    """Written beside the empty folder in which it runs."""
    reply_key: str | None = None
    """Where the reply is, if the output is a JSON object."""

    def ask(self, prompt: Prompt, model: str, deadline: Deadline) -> str:
        if model and not _MODEL.fullmatch(model):
            raise ProviderError(msg("That is not the name of a model."))
        arguments = (*self.flags, *(("--model", model) if model else ()))
        # These programs take `@path` for a file to attach, and a leading `/` for a command.
        text = f"Rules:\n{prompt.rules}\n\n{prompt.request}\n".replace("@", "＠")
        output = run_program(self.name, arguments, text, self.files, deadline)
        if self.reply_key is None:
            return output
        try:
            reply = json.loads(output[output.index("{") :])[self.reply_key]
        except (ValueError, KeyError, RecursionError):
            raise ProviderError(UNREADABLE) from None
        return reply if isinstance(reply, str) else ""


_CLAUDE = Program(
    "claude",
    "Claude Code",
    (
        "--print",
        *("--output-format", "text"),
        *("--tools", ""),
        "--strict-mcp-config",
        "--disable-slash-commands",
        "--no-session-persistence",
        *("--setting-sources", "project"),
        *("--system-prompt", "Follow the rules at the start of the message."),
    ),
    models=("haiku", "sonnet", "opus"),
)
_GEMINI = Program(
    "gemini",
    "Gemini CLI",
    (
        *("--output-format", "json"),
        *("--policy", "../no-tools.toml"),
        *("--extensions", "none"),
        *("--allowed-mcp-server-names", "none"),
        "--skip-trust",
    ),
    models=("flash", "flash-lite", "pro"),
    files={"no-tools.toml": '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n'},
    reply_key="response",
)
_CODEX = Program(
    "codex",
    "Codex CLI",
    (
        "exec",
        *("--sandbox", "read-only"),
        "--skip-git-repo-check",
        "--ephemeral",
        "--ignore-user-config",
        *("--color", "never"),
        *("-c", "features.shell_tool=false"),
        *("-c", "features.unified_exec=false"),
        *("-c", "features.apps=false"),
        *("-c", "features.multi_agent=false"),
        *("-c", "tools.view_image=false"),
        *("-c", "web_search=disabled"),
    ),
)
PROGRAMS = {program.name: program for program in (_CLAUDE, _GEMINI, _CODEX)}
