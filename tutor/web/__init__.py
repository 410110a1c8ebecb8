"""Publishing the tutor: the Voila site, the plain rule pages, the static export, and JupyterLab."""
