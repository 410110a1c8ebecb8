"""The tutor's widgets, for JupyterLab and Voila alike."""

from tutor.ui.site import lesson, site

__all__ = ["lesson", "site"]
