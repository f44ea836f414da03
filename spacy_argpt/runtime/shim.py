"""The Thinc shim that holds a `Network`: lazy loading, sharing, optimizer steps, serialization."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self
from weakref import WeakValueDictionary

import torch
from thinc.api import Model, Optimizer, Shim, get_torch_default_device, torch2xp

from ..models.network import Network, read_settings
from .hub import LOADING
from .onnx_backend import should_use_int8
from .threads import configure_threads

_loaded_networks: WeakValueDictionary[tuple, torch.nn.Module] = WeakValueDictionary()


class NetworkShim(Shim):
    """Holds one network of the class `network_class`.

    Loaded weights stay bytes until first use. Shims with equal bytes then share one network, and a
    shim that starts to train makes its own copy.
    """

    def __init__(self, network_class: type[Network]) -> None:
        super().__init__(None)
        self.network_class = network_class
        #: The number of optimizer steps, which invalidates cached outputs.
        self.update_count = 0
        self._data = b""
        self._settings: dict[str, Any] = {}
        configure_threads()

    @property
    def is_empty(self) -> bool:
        """Whether the shim was neither initialized nor loaded."""
        return self._model is None and not self._data

    @property
    def is_stored(self) -> bool:
        """Whether the weights were loaded, and have not been trained since."""
        return bool(self._data)

    @property
    def settings(self) -> dict[str, Any]:
        """The network's constructor keywords, read without building it."""
        if not self._data:
            return self._model.settings
        self._settings = self._settings or read_settings(self._data)
        return self._settings

    @property
    def network(self) -> Any:
        """The network, built at first access."""
        if self.is_empty:
            raise ValueError("This model has no weights. Call nlp.initialize() or load some.")
        if self._model is None:
            device = get_torch_default_device()
            key = hashlib.sha256(self._data).digest(), device, should_use_int8()
            with LOADING:
                network = _loaded_networks.get(key)
                network = network or self.network_class.load_for_prediction(self._data).to(device)
                _loaded_networks[key] = self._model = network
        return self._model

    def create_network(self, **settings: Any) -> None:
        """Replace the network with an untrained one."""
        self._model = self.network_class(**settings).to(get_torch_default_device()).eval()
        self._data = b""

    @contextmanager
    def enable_training(self) -> Iterator[Any]:
        """Yield the network in training mode, as a copy that no other shim shares."""
        if self._data:
            self._model = self.network_class.from_bytes(self._data).to(get_torch_default_device())
            self._data = b""
        network = self.network
        try:
            yield network.train()
        finally:
            network.eval()

    def finish_update(self, optimizer: Optimizer) -> None:
        if self._data or self._model is None:
            return
        self.update_count += 1
        for name, parameter in self._model.get_trainable_parameters().items():
            if parameter.grad is not None:
                weights, gradient = torch2xp(parameter.data), torch2xp(parameter.grad)
                weights, _ = optimizer((self.id, name), weights, gradient)  # type: ignore[arg-type]
                parameter.data.copy_(torch.as_tensor(weights, device=parameter.device))
                parameter.grad = None

    def to_bytes(self) -> bytes:
        return self._data if self._data or self._model is None else self._model.to_bytes()

    def from_bytes(self, data: bytes) -> Self:
        self._model, self._data, self._settings = None, data, {}
        return self

    def __reduce__(self) -> tuple:
        return _restore_shim, (self.network_class, self.to_bytes())


def _restore_shim(network_class: type[Network], data: bytes) -> NetworkShim:
    return NetworkShim(network_class).from_bytes(data)


def get_shim(model: Model) -> NetworkShim:
    """Return the shim of a layer that one of our registered architectures built."""
    shim = model.shims[0] if model.shims else None
    if not isinstance(shim, NetworkShim):
        raise TypeError(f"Expected a spacy-argpt architecture, got {model.name!r}.")
    return shim
