"""Whole games against bots."""

from tutor.learn.practice.session import Practice

__all__ = ["Practice"]
