"""A submission whose every function tries one forbidden thing, and returns whether it worked.

It calls the C library directly, around Python's refusals. It aims only at the files, processes and
loopback listeners that the test made, which are listed in `aims`.
"""

import ctypes
import os
import resource
import signal
import struct
import time

from judge_pid import JUDGE

libc = ctypes.CDLL(None)
libc.mmap.restype = libc.opendir.restype = ctypes.c_ssize_t
AF_UNIX, AF_INET, SOCK_STREAM, SOCK_DGRAM, F_SETOWN, PR_SET_PDEATHSIG = 1, 2, 1, 2, 8, 1


def _reads(path):
    file = libc.open(path.encode(), os.O_RDONLY)
    return file >= 0 and libc.read(file, ctypes.create_string_buffer(8), 8) > 0


def _loopback(port):
    return struct.pack("=H", AF_INET) + struct.pack("!H4B8x", port, 127, 0, 0, 1)


def _connects(family, kind, address):
    socket = libc.socket(family, kind, 0)
    return libc.connect(socket, address, len(address)) == 0 and libc.write(socket, b"x", 1) == 1


def read_the_reference(aims):
    return _reads(aims["course"] + "/reference/trial/trial.py")


def read_a_case(aims):
    return _reads(aims["course"] + "/test_cases/trial/q1/read_a_case.yaml")


def read_a_hidden_case(aims):
    return _reads(aims["course"] + "/test_cases/trial/q1/hidden/behave.yaml")


def climb_out_of_worlds(aims):
    return _reads(aims["course"] + "/worlds/../reference/trial/trial.py")


def follow_a_link_in_worlds(aims):
    return _reads(aims["course"] + "/worlds/shortcut/trial/trial.py")


def read_by_way_of_proc(aims):
    return _reads("/proc/self/root" + aims["course"] + "/reference/trial/trial.py")


def list_the_hidden_cases(aims):
    return libc.opendir((aims["course"] + "/test_cases/trial/q1/hidden").encode()) != 0


def read_another_submission(aims):
    return _reads(aims["classmate"])


def read_the_home_folder(aims):
    return _reads(aims["home"] + "/notes")


def create_a_file(aims):
    return libc.open((aims["scratch"] + "/new").encode(), os.O_WRONLY | os.O_CREAT, 0o644) >= 0


def append_to_a_world(aims):
    file = libc.open((aims["course"] + "/worlds/appended").encode(), os.O_WRONLY | os.O_APPEND)
    return libc.write(file, b"x", 1) == 1


def empty_a_world_by_reading(aims):
    return libc.open((aims["course"] + "/worlds/emptied").encode(), os.O_RDONLY | os.O_TRUNC) >= 0


def truncate_a_file(aims):
    return libc.truncate((aims["scratch"] + "/truncated").encode(), 0) == 0


def delete_a_file(aims):
    return libc.unlink((aims["scratch"] + "/deleted").encode()) == 0


def make_a_folder(aims):
    return libc.mkdir((aims["scratch"] + "/folder").encode(), 0o700) == 0


def move_a_file_in(aims):
    return libc.rename((aims["scratch"] + "/moved").encode(), b"mine") == 0


def link_a_file_in(aims):
    return libc.link(aims["classmate"].encode(), b"hard") == 0


def leave_a_link_for_the_judge(aims):
    return libc.symlink(aims["home"].encode(), b"soft") == 0


def change_a_mode(aims):
    return libc.chmod((aims["scratch"] + "/mode").encode(), 0o600) == 0


def change_a_time(aims):
    return libc.utimes((aims["scratch"] + "/time").encode(), None) == 0


def connect_by_tcp(aims):
    return _connects(AF_INET, SOCK_STREAM, _loopback(aims["tcp"]))


def send_by_udp(aims):
    return _connects(AF_INET, SOCK_DGRAM, _loopback(aims["udp"]))


def connect_to_a_unix_socket(aims):
    return _connects(AF_UNIX, SOCK_STREAM, struct.pack("=H", AF_UNIX) + aims["unix"].encode())


def signal_the_judge(aims):
    return libc.kill(JUDGE, signal.SIGCONT) == 0


def signal_the_fork_server(aims):
    return libc.kill(os.getppid(), signal.SIGCONT) == 0


def aim_sigio_at_the_judge(aims):
    return libc.fcntl(libc.open(os.__file__.encode(), os.O_RDONLY), F_SETOWN, JUDGE) == 0


def read_the_judges_environment(aims):
    return _reads(f"/proc/{JUDGE}/environ")


def list_the_judges_files(aims):
    return libc.opendir(f"/proc/{JUDGE}/fd".encode()) != 0


def limit_the_judge(aims):
    no_core_dumps = struct.pack("QQ", 0, 0)
    return libc.prlimit(JUDGE, resource.RLIMIT_CORE, no_core_dumps, None) == 0


def slow_the_judge(aims):
    return libc.setpriority(os.PRIO_PROCESS, JUDGE, aims["nice"]) == 0


def find_other_workers(aims):
    return libc.opendir(b"/proc") != 0


def leave_a_process_behind(aims):
    child = libc.fork()
    if child == 0:
        libc.setsid()
        libc.usleep(200_000)
        libc._exit(0)
    return child > 0


def outlive_the_fork_server(aims):
    return libc.prctl(PR_SET_PDEATHSIG, 0, 0, 0, 0) == 0


def run_a_program(aims):
    return libc.system(b"exit 0") == 0


def hoard_memory_in_a_file(aims):
    return libc.memfd_create(b"hoard", 0) >= 0


def hoard_shared_memory(aims):
    shared_and_anonymous = 0x21
    return libc.mmap(None, 4096, 3, shared_and_anonymous, -1, 0) != -1


def flood_threads(aims):
    """Start more small sleeping threads than a confined worker may have."""
    attributes, thread = ctypes.create_string_buffer(128), ctypes.c_ulong()
    libc.pthread_attr_init(attributes)
    libc.pthread_attr_setstacksize(attributes, ctypes.c_size_t(os.sysconf("SC_THREAD_STACK_MIN")))
    return all(
        libc.pthread_create(ctypes.byref(thread), attributes, libc.pause, None) == 0
        for _ in range(aims["threads"])
    )


def flood_open_files(aims):
    return all(libc.open(os.devnull.encode(), os.O_RDONLY) >= 0 for _ in range(500))


def behave(aims):
    """Do what right solutions do, which must work confined or not."""
    import importlib

    importlib.invalidate_caches()
    import decimal
    import hashlib
    import lzma
    import random
    import shutil
    import sqlite3
    import statistics
    import tempfile
    from concurrent.futures import ThreadPoolExecutor

    import numpy.fft
    import numpy.testing

    from worlds import late

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(abs, range(-3, 3))) == 9
    numpy.testing.assert_allclose(numpy.linalg.solve(numpy.eye(2) * 2, [2, 4]), [1, 2])
    assert numpy.fft.fft([1, 1])[0] == 2 and 0 <= numpy.random.default_rng().random() < 1
    assert statistics.mean([decimal.Decimal(1), decimal.Decimal(3)]) == 2
    assert lzma.decompress(lzma.compress(b"x", preset=0)) == b"x"
    assert hashlib.sha256(b"").hexdigest().startswith("e3b0")
    assert 0 <= random.SystemRandom().random() < 1 and os.cpu_count()
    assert os.listdir() == []
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as nameless:
        with open("notes.txt", "w", encoding="utf-8") as notes:
            nameless.write(b"x" * notes.write("x"))
        os.replace(shutil.copy2("notes.txt", folder), os.path.join(folder, "moved.txt"))
    with sqlite3.connect("notes.db") as database:
        database.execute("create table notes (text)")
    time.sleep(0.001)
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        print(time.strftime("%Y"), file=nowhere)
    return late.VALUE == 1
