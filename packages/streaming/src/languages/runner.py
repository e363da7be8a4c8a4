"""Runs one script as `python3 script.py` would. This module is part of the interpreter's kept memory."""

import atexit
import contextlib
import gc
import importlib
import io
import json
import os
import random
import sys
import traceback

BUFFER_BYTES = 64 * 1024
OVERFLOW_FRAMES = 20

# The library is source in a zip, so any other module is compiled each time that a script imports it.
COMMON_MODULES = """argparse ast bisect codecs collections copy csv dataclasses datetime decimal fileinput functools
heapq itertools logging math operator re statistics string struct time typing unicodedata _strptime""".split()


def prepare():
    sys.path.pop()
    for name in COMMON_MODULES:
        importlib.import_module(name)
    try:
        raise ValueError
    except ValueError:
        # A traceback imports more as it is printed.
        traceback.print_exc(file=io.StringIO())
    sys.path_importer_cache.pop("/tmp", None)
    gc.collect()
    gc.freeze()


class FlushingInput(io.FileIO):
    def readinto(self, target):
        flush(sys.stdout)
        return super().readinto(target)


def flush(*streams):
    for stream in streams:
        # The script may have closed it, or put something else in its place.
        with contextlib.suppress(ValueError, AttributeError):
            stream.flush()


def open_standard_streams(flushes):
    def text(buffered, raw, name, errors="surrogateescape", **options):
        raw.name = f"<{name}>"
        stream = io.TextIOWrapper(buffered(raw, BUFFER_BYTES), "utf-8", errors, newline="\n", **options)
        stream._CHUNK_SIZE = BUFFER_BYTES
        stream.mode = raw.mode[0]
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)

    text(io.BufferedReader, (io.FileIO if flushes == "when-full" else FlushingInput)(0, "r", False), "stdin")
    text(io.BufferedWriter, io.FileIO(1, "w", False), "stdout", line_buffering=flushes == "each-line")
    text(io.BufferedWriter, io.FileIO(2, "w", False), "stderr", "backslashreplace", line_buffering=True)


def execute(path, code, namespace):
    if code is None:
        with open(path, "rb") as file:
            code = file.read()
        namespace["__file__"] = path
    exec(compile(code, path, "exec", dont_inherit=True), namespace)


def unread_bytes():
    """How much input sys.stdin holds that the script has not asked for. None if it reads by other means."""
    try:
        # Only a stream that has decoded something refuses this.
        sys.stdin.reconfigure(newline="\n")
    except io.UnsupportedOperation:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        return len(sys.stdin.read().encode("utf-8", "surrogateescape"))
    except (ValueError, AttributeError):
        return None


def describe(error, stack):
    frames = [(frame.filename, frame.lineno, frame.name) for frame in stack]
    is_placed = isinstance(error, SyntaxError) and error.filename and error.lineno
    if is_placed:
        frames.append((error.filename, error.lineno, ""))
    return {
        "name": type(error).__name__,
        "message": error.msg if is_placed else str(error),
        "frames": [
            {"path": os.path.abspath(path), "line": line or 1, "functionName": name}
            for path, line, name in reversed(frames)
        ],
    }


def exit_code(code):
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    print(code, file=sys.__stderr__)
    return 1


def run(request_text):
    request = json.loads(request_text)
    path, code = request["path"], request.get("code")
    open_standard_streams(request["flushes"])
    os.environ.clear()
    os.environ.update(request["environment"])
    random.seed()
    sys.argv[:] = [path if code is None else "-c", *request["args"]]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    namespace = sys.modules["__main__"].__dict__
    result = {"code": 0}
    try:
        execute(path, code, namespace)
    except SystemExit as leaving:
        result["code"] = exit_code(leaving.code)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        error = error.with_traceback(frames)
        flush(sys.stdout)
        traceback.print_exception(error, file=sys.__stderr__)
        described = describe(error, traceback.extract_tb(frames))
        result = {"code": 1, "traceback": described, "unreadBytes": unread_bytes()}
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.stderr)
    # As when Python ends, this flushes the files that the script has left open.
    namespace.clear()
    gc.collect()
    flush(sys.__stdout__, sys.__stderr__)
    leave(result, request["resultPath"])


def report_overflow(result_path):
    """Runs on top of the script's frames, which V8 has abandoned for lack of stack."""
    sys.setrecursionlimit(2**30)
    error = RecursionError("maximum recursion depth exceeded")
    # The first two frames are this function and the line that calls it.
    stack = traceback.extract_stack(sys._getframe(2), OVERFLOW_FRAMES)
    lines = ["Traceback (most recent call last):\n", *stack.format(), *traceback.format_exception_only(error)]
    # Not through a stream, which may have been left locked in the middle of a write.
    os.write(2, "".join(lines).encode())
    leave({"code": 1, "traceback": describe(error, stack)}, result_path)


def leave(result, path):
    with open(path, "w") as file:
        json.dump(result, file)
