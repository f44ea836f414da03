"""Build the ONNX graph of an int8 BERT from its quantized tensors, in milliseconds."""

from collections.abc import Mapping
from typing import Any

import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from ..models.int8 import SCALES_SUFFIX

_CONTRIB = "com.microsoft"
_OPSET, _IR_VERSION = 20, 9


def build_bert_graph(config: Mapping[str, Any], tensors: Mapping[str, Tensor]) -> bytes:
    """Return an ONNX model that maps one sequence of `ids` to vectors of shape (pieces, width).

    Args:
        config: The Hugging Face configuration.
        tensors: The output of `quantize_weights`.
    """
    graph = _GraphBuilder(tensors, config["layer_norm_eps"])
    x = graph.add_embeddings()
    for index in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{index}"
        # One product for the three projections quantizes their input once.
        names = (f"{layer}.attention.self.{name}" for name in ("query", "key", "value"))
        projections = graph.add_split(graph.add_linear(x, *names), 3)
        attended = graph.add_node(
            "MultiHeadAttention",
            *projections,
            domain=_CONTRIB,
            num_heads=config["num_attention_heads"],
        )
        x = graph.add_output_block(attended, x, f"{layer}.attention.output")
        hidden = graph.add_linear(x, f"{layer}.intermediate.dense")
        hidden = graph.add_node("Gelu", hidden, domain=_CONTRIB)
        x = graph.add_output_block(hidden, x, f"{layer}.output")
    return graph.serialize_model(graph.add_node("Squeeze", x, torch.tensor([0])))


class _GraphBuilder:
    """Collects nodes. Each `add_` method returns the name of its output."""

    def __init__(self, tensors: Mapping[str, Tensor], epsilon: float) -> None:
        self.tensors, self.epsilon = tensors, epsilon
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def add_node(self, operator: str, *inputs: str | Tensor, **attributes: Any) -> str:
        names = [x if isinstance(x, str) else self._add_constant(x) for x in inputs]
        output = f"node_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _add_constant(self, tensor: Tensor) -> str:
        name = f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(tensor.contiguous().numpy(), name))
        return name

    def add_split(self, x: str, count: int) -> list[str]:
        outputs = [f"{x}_{index}" for index in range(count)]
        self.nodes.append(helper.make_node("Split", [x], outputs, axis=-1, num_outputs=count))
        return outputs

    def add_embeddings(self) -> str:
        (words, word_scales), positions, types = (
            self._get_matrix(f"embeddings.{name}_embeddings")
            for name in ("word", "position", "token_type")
        )
        rows = self.add_node("Cast", self.add_node("Gather", words, "ids"), to=TensorProto.FLOAT)
        x = self.add_node("Mul", rows, self.add_node("Gather", word_scales, "ids"))
        offsets = (torch.mul(*positions) + torch.mul(*types)[0])[None]
        start, axis = torch.tensor([0]), torch.tensor([1])
        offsets_node = self.add_node("Slice", offsets, start, self.add_node("Shape", "ids"), axis)
        return self._add_normalized_sum(x, offsets_node, "embeddings")

    def add_linear(self, x: str, *names: str) -> str:
        weight, scales = map(torch.cat, zip(*map(self._get_matrix, names), strict=True))
        bias = torch.cat([self.tensors[f"{name}.bias"] for name in names])
        return self.add_node(
            "DynamicQuantizeMatMul", x, weight.T, scales[:, 0], "", bias, domain=_CONTRIB
        )

    def add_output_block(self, x: str, residual: str, name: str) -> str:
        return self._add_normalized_sum(self.add_linear(x, f"{name}.dense"), residual, name)

    def _add_normalized_sum(self, a: str, b: str, name: str) -> str:
        weight, bias = (self.tensors[f"{name}.LayerNorm.{key}"] for key in ("weight", "bias"))
        total = self.add_node("Add", a, b)
        return self.add_node("LayerNormalization", total, weight, bias, epsilon=self.epsilon)

    def _get_matrix(self, name: str) -> tuple[Tensor, Tensor]:
        return self.tensors[f"{name}.weight"], self.tensors[f"{name}.weight{SCALES_SUFFIX}"]

    def serialize_model(self, output: str) -> bytes:
        inputs = [helper.make_tensor_value_info("ids", TensorProto.INT64, ["pieces"])]
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, ["pieces", None])]
        graph = helper.make_graph(self.nodes, "bert", inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        return model.SerializeToString()
