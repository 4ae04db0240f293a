"""Compiles each module that has a .pxd: with the system's C compiler, or else with Zig."""

import os
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, CompileError, PlatformError


def read_toml(path: str) -> dict:
    return tomllib.loads(Path(path).read_text("utf-8"))


def has_compiler() -> bool:
    """Only a trial can tell: a Mac has a `cc` that merely offers to install one."""
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "trial.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }\n")
        trial = build_ext(Distribution({"ext_modules": [Extension("trial", [str(source)])]}))
        trial.build_lib = trial.build_temp = scratch
        try:
            trial.ensure_finalized()
            trial.run()
        except (CCompilerError, PlatformError, OSError):
            return False
    return True


class BuildWithZig(build_ext):
    def build_extension(self, extension: Extension) -> None:
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        built = Path(self.build_temp, module.name)  # Zig leaves other files beside it.
        built.parent.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "ziglang", "cc", "-shared", "-o", str(built)]
        command += ["-O3", "-s", "-fwrapv", "-DNDEBUG", "-mcpu=baseline", *extension.sources]
        command += [f"-I{folder}" for folder in self.include_dirs]
        if sys.platform == "win32":
            command += [f"-L{folder}" for folder in self.library_dirs if Path(folder).exists()]
            command += [f"-lpython{sysconfig.get_config_var('py_version_nodot')}"]
            command += ["-DMS_WIN64"] if sys.maxsize > 2**32 else []
        elif sys.platform == "darwin":
            command += ["-undefined", "dynamic_lookup"]
        cache = str(Path(self.build_temp, "zig").resolve())
        environment = os.environ | {"ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache}
        if subprocess.run(command, env=environment, check=False).returncode:
            raise CompileError(f"Zig could not compile {extension.name}: its reason is above")
        built.replace(module)


if not Path(sysconfig.get_path("include"), "Python.h").exists():
    sys.exit("error: the solver needs Python's C headers: install python3-dev, or python3-devel")

extensions = cythonize(
    [str(types.with_suffix(".py")) for types in sorted(Path("src").rglob("*.pxd"))],
    build_dir="build",
    compiler_directives=read_toml("src/canfield/solver/cython.toml"),
)
if sys.platform != "win32":
    for extension in extensions:
        extension.extra_compile_args = ["-g0"]  # Debugging symbols slow the build.

with_zig = {}
if not has_compiler():
    site_needs = read_toml("pyproject.toml")["project"]["optional-dependencies"]["site"]
    zig = [need for need in site_needs if need.startswith("ziglang")]
    with_zig = {"setup_requires": zig, "cmdclass": {"build_ext": BuildWithZig}}

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}}, **with_zig)
