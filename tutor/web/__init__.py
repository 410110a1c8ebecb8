"""Starting Voila and JupyterLab on the tutor's notebooks."""
