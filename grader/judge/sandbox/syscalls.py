"""The system calls that student code may make. Every other one fails with EPERM."""

import errno
import functools
import mmap
import os
import tempfile

_ALWAYS = """
    read readv pread64 write writev lseek _llseek close dup dup2 dup3 getdents getdents64
    stat lstat fstat newfstatat statx stat64 lstat64 fstat64 fstatat64
    access faccessat readlink readlinkat getcwd
    poll ppoll select pselect6
    brk munmap mremap mprotect madvise
    futex futex_time64 set_robust_list rseq sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn sigreturn sigaltstack restart_syscall
    alarm setitimer getitimer pause
    clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage
    nanosleep clock_nanosleep clock_nanosleep_time64
    getpid gettid getppid getuid geteuid getgid getegid getrlimit uname sysinfo getrandom
    getpgrp getgroups getresuid getresgid umask fsync fdatasync
    epoll_create1 epoll_ctl epoll_wait epoll_pwait
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate pwrite64 chdir fchdir
    exit exit_group
"""
# The C library falls back on an older call, which we can inspect, only when told ENOSYS.
_UNKNOWN = ("clone3", "openat2", "faccessat2")

_CLONE_THREAD = 0x10000
_CLONE_NEW_NAMESPACES = 0x7E020000
_MAP_TYPE = 0xF


@functools.cache
def compiled_filter() -> bytes:
    """Return the filter as a BPF program for this machine's architecture."""
    import fcntl
    import termios

    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    # Not KILL_PROCESS, which gVisor and older kernels lack.
    rules.set_attr(seccomp.Attr.ACT_BADARCH, seccomp.ERRNO(errno.EPERM))

    def allow_if(call: str, argument: int, value: int, mask: int = 2**64 - 1) -> None:
        rules.add_rule(seccomp.ALLOW, call, seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value))

    def is_known(call: str) -> bool:
        return bool(seccomp.resolve_syscall(seccomp.system_arch(), call) != -1)

    for call in filter(is_known, _ALWAYS.split()):
        rules.add_rule(seccomp.ALLOW, call)
    for call in filter(is_known, _UNKNOWN):
        rules.add_rule(seccomp.ERRNO(errno.ENOSYS), call)

    # Which files open is for Landlock or the chroot to say; likewise for the changes above.
    # But older Landlock lets O_TRUNC empty a file opened for reading, and none looks at O_PATH.
    mode = os.O_ACCMODE | os.O_PATH
    for call, flags in (("open", 1), ("openat", 2)):
        allow_if(call, flags, os.O_RDONLY, mode | os.O_TRUNC | os.O_TMPFILE & ~os.O_DIRECTORY)
        allow_if(call, flags, os.O_WRONLY, mode | os.O_TMPFILE)
        allow_if(call, flags, os.O_RDWR, mode | os.O_TMPFILE)
    allow_if("clone", 0, _CLONE_THREAD, _CLONE_THREAD | _CLONE_NEW_NAMESPACES)
    for call, process in (("getpgid", 0), ("getsid", 0), ("getpriority", 1)):
        allow_if(call, process, 0)  # about itself only
    allow_if("prlimit64", 0, 0)  # its own limits, which it can only lower
    for call in ("mmap", "mmap2"):
        # Shared anonymous memory outlives its mapping, and so escapes the memory limit.
        allow_if(call, 3, mmap.MAP_PRIVATE, _MAP_TYPE)
        allow_if(call, 3, 0, mmap.MAP_ANONYMOUS)
    for command in (
        fcntl.F_GETFD,
        fcntl.F_SETFD,
        fcntl.F_GETFL,
        fcntl.F_DUPFD_CLOEXEC,
        fcntl.F_GETLK,
        fcntl.F_SETLK,
    ):
        allow_if("fcntl", 1, command)
        allow_if("fcntl64", 1, command)
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.TCGETS, termios.TIOCGWINSZ):
        allow_if("ioctl", 1, request)

    with tempfile.TemporaryFile() as program:
        rules.export_bpf(program)
        program.seek(0)
        return program.read()
