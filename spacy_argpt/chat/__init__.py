"""Access to language models. No other package sends text over the network."""

from .client import ChatError

__all__ = ["ChatError"]
