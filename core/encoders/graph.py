"""BERT's layers as an ONNX graph of ONNX Runtime's fused operators, for one text at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]

_MICROSOFT = "com.microsoft"
_FUSED = ("MultiHeadAttention", "Gelu", "SkipLayerNormalization", "DynamicQuantizeMatMul")  # in that domain
_LEVELS = 63  # seven bits: with all eight, the sums overflow on processors that lack VNNI


def build_graph(
    tensor: Callable[[str], Floats], positions: Floats, layers: int, heads: int, epsilon: float
) -> bytes:
    """Its input `words` is [1, subwords, width]: the rows of the table of words."""
    graph = _GraphBuilder(tensor, epsilon)
    length = graph.node("Shape", "words", start=1, end=2)
    zero = graph.constant(np.zeros(1, np.int64))
    placed = graph.node("Slice", graph.constant(positions), zero, length, zero)
    state = graph.add_and_normalise("words", placed, "embeddings.LayerNorm")
    for layer in (f"encoder.layer.{number}" for number in range(layers)):
        query, key, value = (
            graph.dense(state, f"{layer}.attention.self.{part}") for part in ("query", "key", "value")
        )
        attended = graph.node("MultiHeadAttention", query, key, value, num_heads=heads)
        attended = graph.dense(attended, f"{layer}.attention.output.dense")
        state = graph.add_and_normalise(attended, state, f"{layer}.attention.output.LayerNorm")
        inner = graph.node("Gelu", graph.dense(state, f"{layer}.intermediate.dense"))
        state = graph.add_and_normalise(
            graph.dense(inner, f"{layer}.output.dense"), state, f"{layer}.output.LayerNorm"
        )
    ends = (
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "subwords", positions.shape[1]])]
        for name in ("words", state)
    )
    whole = helper.make_graph(graph.nodes, "encoder", next(ends), next(ends), graph.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)]
    return bytes(helper.make_model(whole, opset_imports=opsets, ir_version=9).SerializeToString())


class _GraphBuilder:
    def __init__(self, tensor: Callable[[str], Floats], epsilon: float) -> None:
        self._tensor, self._epsilon = tensor, epsilon
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._scaled: dict[str, tuple[str, str]] = {}

    def constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, name := f"constant{len(self.constants)}"))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name, domain = f"node{len(self.nodes)}", _MICROSOFT if operator in _FUSED else ""
        self.nodes.append(helper.make_node(operator, inputs, [name], domain=domain, **attributes))
        return name

    def dense(self, source: str, name: str) -> str:
        """x · W + b in 8 bits. Each column of W has a scale of its own, and so has each subword's x.

        With one scale for all subwords, the few with huge activations would leave the rest no digits.
        """
        if source not in self._scaled:
            largest = self.node("ReduceMax", self.node("Abs", source), axes=[2])
            largest = self.node("Max", largest, self.constant(np.array([0.2], np.float32)))
            self._scaled[source] = self.node("Div", source, largest), largest
        scaled, largest = self._scaled[source]
        weights = self._tensor(f"{name}.weight").T
        scales = (abs(weights).max(axis=0) / _LEVELS).clip(1e-12).astype(np.float32)
        whole = self.constant(np.ascontiguousarray(np.rint(weights / scales), np.int8))
        product = self.node("DynamicQuantizeMatMul", scaled, whole, self.constant(scales))
        return self.node(
            "Add", self.node("Mul", product, largest), self.constant(self._tensor(f"{name}.bias"))
        )

    def add_and_normalise(self, one: str, other: str, name: str) -> str:
        gain, bias = (self.constant(self._tensor(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.node("SkipLayerNormalization", one, other, gain, bias, epsilon=self._epsilon)
