"""Builds the jars with Maven, and puts them and their licences in the package."""

import shutil
import subprocess
import sysconfig
import tarfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

HERE = Path(__file__).resolve().parent
MAVEN = (
    "--quiet -Dquick -Dmaven.test.skip -Dmaven.javadoc.skip -Dmaven.source.skip -Prelease -pl python,dist -am package"
)


class BuildWithJars(build_py):
    def run(self):
        package = HERE / "tiltwalk" if self.editable_mode else Path(self.build_lib, "tiltwalk")
        runtime = package / "runtime"
        shutil.rmtree(runtime if self.editable_mode else package, ignore_errors=True)
        super().run()
        subprocess.run([HERE.parent / "scripts" / "mvn", *MAVEN.split()], check=True)
        shutil.copytree(HERE / "target" / "lib", runtime)
        for file in "python/target/tiltwalk-python.jar", "scripts/jdk.sh", "LICENSE", "dist/THIRD-PARTY.md":
            shutil.copy(HERE.parent / file, runtime)
        name = f"tiltwalk-{self.distribution.get_version()}"
        with tarfile.open(HERE.parent / "dist" / "target" / f"{name}.tar.gz") as archive:
            for member in archive:
                if member.name.startswith(f"{name}/licenses/"):
                    archive.extract(member.replace(name=member.name.removeprefix(f"{name}/")), runtime, filter="data")


setup(
    cmdclass={"build_py": BuildWithJars},
    options={
        "build": {"build_base": "target/wheel"},
        # The OpenBLAS jar is for the platform that builds it.
        "bdist_wheel": {"plat_name": sysconfig.get_platform()},
    },
)
