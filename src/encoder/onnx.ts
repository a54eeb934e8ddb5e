import protobuf from 'protobufjs';

// The part of onnx.proto that a graph of plain operators needs.
const SCHEMA = `
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated OperatorSet operatorSets = 8; }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute { optional string name = 1; optional float real = 2; optional int64 whole = 3; optional int32 type = 20; }
  message Tensor { repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dimensions = 1; }
  message Dimension { optional int64 size = 1; optional string name = 2; }`;

const TENSOR_TYPE = { float: 1, int8: 3 };
const ATTRIBUTE_TYPE = { real: 1, whole: 2 };
const OPERATOR_SETS = [
  { domain: '', version: 17 },
  { domain: 'com.microsoft', version: 1 },
];

/** Builds an ONNX graph. Each method returns the name of the value that it adds. */
export class GraphBuilder {
  readonly #nodes: object[] = [];
  readonly #constants: object[] = [];

  constant(values: Float32Array | Int8Array, shape: number[] = [values.length]): string {
    const name = `constant${this.#constants.length}`;
    const type = values instanceof Int8Array ? TENSOR_TYPE.int8 : TENSOR_TYPE.float;
    this.#constants.push({ name, shape, type, data: Buffer.from(values.buffer, values.byteOffset, values.byteLength) });
    return name;
  }

  /** An operator outside the standard set is named with its domain, as `com.microsoft:Gelu`. */
  apply(qualified: string, inputs: string[], settings: Record<string, number> = {}): string {
    const [operator, domain = ''] = qualified.split(':').reverse();
    const attributes = Object.entries(settings).map(([name, value]) =>
      Number.isInteger(value)
        ? { name, type: ATTRIBUTE_TYPE.whole, whole: value }
        : { name, type: ATTRIBUTE_TYPE.real, real: value },
    );
    const output = `value${this.#nodes.length}`;
    this.#nodes.push({ operator, domain, inputs, outputs: [output], attributes });
    return output;
  }

  /** The model whose input and output both hold `width` floats for each token of one text. */
  encode(input: string, output: string, width: number): Uint8Array {
    const dimensions = [{ size: 1 }, { name: 'tokens' }, { size: width }];
    const type = { tensor: { element: TENSOR_TYPE.float, shape: { dimensions } } };
    const graph = {
      name: 'encoder',
      nodes: this.#nodes,
      constants: this.#constants,
      inputs: [{ name: input, type }],
      outputs: [{ name: output, type }],
    };
    const model = { irVersion: 8, operatorSets: OPERATOR_SETS, graph };
    return protobuf.parse(SCHEMA).root.lookupType('Model').encode(model).finish();
  }
}
