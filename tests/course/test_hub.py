"""The hub's configuration, without a hub. tools/benchmarks/hub.py tries it on a real one."""

import os
import runpy
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets.config import Config

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows")


@pytest.fixture
def config(tmp_path, monkeypatch):
    """As shipped, but with programs in tmp_path."""
    shipped = shutil.copy(Path(__file__).parents[2] / "hub/jupyterhub_config.py", tmp_path)
    (tmp_path / "students.txt").write_bytes(b"\xef\xbb\xbfs1\r\n\r\ns2\r\n")
    (tmp_path / "teachers.txt").write_text("t1\n")
    config = Config()
    with monkeypatch.context() as patch:
        patch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
        runpy.run_path(shipped, {"get_config": lambda: config})
    return config


def test_only_teachers_can_remove_users_and_nobody_can_open_anothers_server(config):
    assert config.Authenticator.allowed_users == {"s1", "s2", "t1"}
    [role] = config.JupyterHub.load_roles
    assert role["users"] == ["t1"] and "delete:users" in role["scopes"]
    assert not [scope for scope in role["scopes"] if scope.startswith(("access:", "admin:"))]


def test_the_server_starts_though_the_copy_fails_and_understands_its_options(config, tmp_path):
    programs = {"bayescog": "exit 1", "python": "", "jupyterhub-singleuser": 'printf "%s\\n" "$@"'}
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    options = subprocess.check_output(config.Spawner.cmd, env=environment, text=True).splitlines()
    server = ServerApp()
    server.parse_command_line(options)
    kernels = AsyncMappingKernelManager(config=server.config)
    assert kernels.cull_idle_timeout == server.shutdown_no_activity_timeout == 30 * 60
    assert kernels.cull_connected and kernels.cull_busy
