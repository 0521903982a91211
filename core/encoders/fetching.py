"""Getting an encoder, from the hub or a folder. This is the program's only use of the network."""

import re
import shutil
from hashlib import file_digest
from pathlib import Path

from spanloom.core.encoders.catalogue import HUB, EncoderUnavailable, folder_for, installed, short_name
from spanloom.core.encoders.preparing import FILES, prepare
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.core.setup import EncoderId

_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?(@[\w.-]+)?")
_COMMIT = re.compile(r".+@[0-9a-f]{40}")
_PATIENCE = 30  # seconds of silence from the hub


def fetch(source: str, progress: Progress = silent) -> EncoderId:
    """Download and prepare an encoder, unless that has been done. A hub name is pinned to a commit."""
    if Path(source).is_absolute() and Path(source).is_dir():
        return prepare(Path(source), source)
    if found := installed(source):
        return found
    if not _HUB_NAME.fullmatch(source):
        raise UserError(
            "“{name}” is neither a folder nor a name on {hub}, such as google-bert/bert-base-chinese.",
            name=source,
            hub=HUB,
        )
    from httpx2 import HTTPError
    from huggingface_hub import model_info

    try:
        name, _, revision = source.partition("@")
        if not _COMMIT.fullmatch(source):
            return fetch(
                f"{name}@{model_info(name, revision=revision or None, timeout=_PATIENCE).sha}", progress
            )
        downloads = folder_for(source).with_suffix(".download")
        downloads.mkdir(parents=True, exist_ok=True)
        for file in FILES:  # the weights come last, and are nearly all of it
            _download(name, revision, downloads / file, part(progress, 0, 0.95 if file == FILES[-1] else 0))
    except (OSError, HTTPError) as error:
        raise EncoderUnavailable(
            "The encoder {name} could not be downloaded from {hub} ({cause}). Check its name, the network "
            "and the room on the disk. Another try carries on where this one stopped.",
            name=short_name(source),
            hub=HUB,
            cause=str(error).strip().partition("\n")[0][:150] or type(error).__name__,
        ) from error
    try:
        return prepare(downloads, source)
    finally:
        shutil.rmtree(downloads, ignore_errors=True)


def _download(name: str, revision: str, path: Path, progress: Progress) -> None:
    """The hub's own `hf_hub_download` throws a partial file away, so this one asks for the rest."""
    from huggingface_hub import get_hf_file_metadata, get_session, hf_hub_url, try_to_load_from_cache
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    if isinstance(cached := try_to_load_from_cache(name, path.name, revision=revision), str):
        shutil.copyfile(cached, path)
        return
    url = hf_hub_url(name, path.name, revision=revision)
    expected, have = get_hf_file_metadata(url, timeout=_PATIENCE), path.stat().st_size if path.exists() else 0
    if not expected.size or have < expected.size:
        headers = build_hf_headers() | {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
        with get_session().stream(
            "GET", url, headers=headers, timeout=_PATIENCE, follow_redirects=True
        ) as reply:
            reply.raise_for_status()
            with path.open("ab" if reply.status_code == 206 else "wb") as file:
                for chunk in reply.iter_bytes():
                    file.write(chunk)
                    progress(file.tell() / (expected.size or file.tell()))
    with path.open("rb") as file:  # for a large file, the hub's tag is its SHA-256
        whole = len(expected.etag or "") != 64 or file_digest(file, "sha256").hexdigest() == expected.etag
    if not whole or expected.size not in (None, path.stat().st_size):
        path.unlink()
        raise EncoderUnavailable(
            "The download of {name} was damaged, and has been thrown away. Try again.", name=name
        )
