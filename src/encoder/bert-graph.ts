import type { Architecture } from './architecture.ts';
import { GraphBuilder } from './onnx.ts';
import type { Safetensors } from './safetensors.ts';

export const GRAPH_INPUT = 'embeddings';

// Seven bits, since AVX2's multiply-and-add saturates on eight.
const LARGEST_STEP = 63;

/** Transposes PyTorch's outputs × inputs matrix, and rounds each output's weights to steps of their own scale. */
function quantise(weights: Float32Array, outputs: number, inputs: number): { steps: Int8Array; scales: Float32Array } {
  const steps = new Int8Array(weights.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = weights.subarray(output * inputs, (output + 1) * inputs);
    scales[output] = row.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / LARGEST_STEP || 1;
    for (let input = 0; input < inputs; input++)
      steps[input * outputs + output] = Math.round(row[input] / scales[output]);
  }
  return { steps, scales };
}

/** BERT's layers (Devlin et al., 2019) as an ONNX model, from a text's summed embeddings to its tokens' last states. */
export function buildBertGraph(tensors: Safetensors, { width, layers, heads, epsilon }: Architecture): Uint8Array {
  const graph = new GraphBuilder();
  const constant = (name: string): string => graph.constant(tensors.tensor(name));
  const dense = (name: string, input: string): string => {
    const [outputs, inputs] = tensors.shape(`${name}.weight`);
    const { steps, scales } = quantise(tensors.tensor(`${name}.weight`), outputs, inputs);
    const weights = [graph.constant(steps, [inputs, outputs]), graph.constant(scales)];
    return graph.apply('com.microsoft:DynamicQuantizeMatMul', [input, ...weights, '', constant(`${name}.bias`)]);
  };
  const normalised = (name: string, input: string): string =>
    graph.apply('LayerNormalization', [input, constant(`${name}.weight`), constant(`${name}.bias`)], { epsilon });
  const addBack = (name: string, input: string, residual: string): string =>
    normalised(`${name}.LayerNorm`, graph.apply('Add', [dense(`${name}.dense`, input), residual]));

  let states = normalised('embeddings.LayerNorm', GRAPH_INPUT);
  for (let number = 0; number < layers; number++) {
    const layer = `encoder.layer.${number}`;
    const parts = ['query', 'key', 'value'].map((part) => dense(`${layer}.attention.self.${part}`, states));
    const attention = graph.apply('com.microsoft:MultiHeadAttention', parts, { num_heads: heads });
    const attended = addBack(`${layer}.attention.output`, attention, states);
    const widened = graph.apply('com.microsoft:Gelu', [dense(`${layer}.intermediate.dense`, attended)]);
    states = addBack(`${layer}.output`, widened, attended);
  }
  return graph.encode(GRAPH_INPUT, states, width);
}
