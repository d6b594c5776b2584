"""The course for a class, on JupyterHub 5 or newer.

Install the course and JupyterHub into one environment that every student can read. Give each
person an account on this machine, and list the accounts, one a line, in students.txt and
teachers.txt beside this file. Then, as root: jupyterhub -f jupyterhub_config.py
"""

import shlex
import sysconfig
from pathlib import Path

c = get_config()  # noqa: F821 (JupyterHub provides it)

IDLE_SECONDS = 1800

# Everyone needs both their account's password and a line in a list.
students = Path(__file__).with_name("students.txt").read_text(encoding="utf-8-sig").split()
teachers = Path(__file__).with_name("teachers.txt").read_text(encoding="utf-8-sig").split()
c.JupyterHub.authenticator_class = "pam"
c.Authenticator.allowed_users = {*students, *teachers}
c.Authenticator.allow_existing_users = False  # a name taken off the list cannot log in again
c.Authenticator.blocked_users = {"root"}

# At /hub/admin, a teacher can stop a student's server or remove them, but cannot open their files.
powers = ["admin-ui", "list:users", "read:users", "delete:users", "read:servers", "delete:servers"]
c.JupyterHub.load_roles = [{"name": "teacher", "users": teachers, "scopes": powers}]

# A whole class logs in at once, and the usual 30 seconds is too short for the last of them.
c.Spawner.http_timeout = c.Spawner.start_timeout = 600

server_options = [
    # Kernels use socket files in a private folder with a short path. On TCP ports, classmates
    # could listen in, and two kernels that start together can pick the same port.
    "--KernelManager.transport=ipc",
    # Each lesson's kernel would otherwise hold its memory for the rest of the term. Stop a silent
    # one, even if its tab is open or it is in an endless loop; then stop the empty server.
    f"--MappingKernelManager.cull_idle_timeout={IDLE_SECONDS}",
    f"--MappingKernelManager.cull_interval={IDLE_SECONDS // 10}",
    "--MappingKernelManager.cull_connected=True",
    "--MappingKernelManager.cull_busy=True",
    f"--TerminalManager.cull_inactive_timeout={IDLE_SECONDS}",
    f"--TerminalManager.cull_interval={IDLE_SECONDS // 10}",
    f"--ServerApp.shutdown_no_activity_timeout={IDLE_SECONDS}",
]
c.Spawner.poll_interval = 2  # until the hub notices that a server has stopped, it shows an error

# Passwords must not cross a network in the clear: put an HTTPS proxy in front of this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# The spawner runs this script as the student, in their home folder, each time their server
# starts. (A hook would run as root.) The umask hides their work from their classmates. If the copy
# fails, they still get in. For homework, change --solutions to --no-solutions.
# Matplotlib lists the machine's fonts here, so that it does not warn of that in their first plot.
programs = shlex.quote(sysconfig.get_path("scripts"))
start = f"""
umask 077
{programs}/bayescog my_course --copy-only --solutions
{programs}/python -I -c "import matplotlib.font_manager"
{programs}/python -I -m bayescog_helpers.course.trust
export JUPYTER_RUNTIME_DIR="$(mktemp -d)"
exec {programs}/jupyterhub-singleuser {shlex.join(server_options)} "$@"
"""
c.Spawner.cmd = ["/bin/sh", "-c", start, "sh"]
# Without "reset", JupyterLab reopens every earlier tab, and starts a kernel for each.
c.Spawner.default_url = "/lab/tree/my_course/00_start_here.ipynb?reset"
