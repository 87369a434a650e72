// Colours and indents ShaderLab and HLSL. What a name means is the language server's business.
import { StreamLanguage, type StringStream } from "@codemirror/language";

const oneOf = (list: string, flags = ""): RegExp => new RegExp(`^(?:${list.replaceAll(" ", "|")})$`, flags);

const labCommand = oneOf(
  "Shader Properties SubShader Pass GrabPass UsePass Category Tags Name LOD Fallback CustomEditor Dependency Cull ZWrite ZTest ZClip " +
  "Blend BlendOp ColorMask Offset AlphaToMask Conservative Stencil Ref ReadMask WriteMask (?:Comp|Pass|Fail|ZFail)(?:Front|Back)? " +
  "Lighting Material Fog Mode AlphaTest SetTexture Combine ColorMaterial SeparateSpecular BindChannels Bind", "i");
const labType = oneOf("Float Int Integer Range Color Vector 2D 3D Cube 2DArray CubeArray Any Rect", "i");
const hlslKeyword = oneOf(
  "if else for while do switch case default break continue return discard struct typedef cbuffer namespace const static uniform " +
  "inline extern in out inout precise nointerpolation noperspective centroid row_major column_major register unroll loop branch flatten");
const hlslType = oneOf(
  "(?:bool|u?int|half|fixed|float|double|min16(?:float|u?int))(?:[1-4](?:x[1-4])?)? void vector matrix sampler(?:[123]D|CUBE)?(?:_half|_float)? " +
  "Sampler(?:Comparison)?State Texture(?:[123]D|Cube)(?:Array)? (?:Point|Line|Triangle)Stream (?:Input|Output)Patch");

interface State {
  isInCode: boolean;
  isInComment: boolean;
  /** The indentation of the line of each open brace. */
  braces: number[];
  followsBrace: boolean;
}

function nameInCode(name: string, stream: StringStream): string | null {
  if (hlslKeyword.test(name)) return "keyword";
  if (hlslType.test(name)) return "typeName";
  if (name === "true" || name === "false") return "bool";
  if (/^(?:SV_\w+|[A-Z][A-Z\d_]{3,})$/.test(name)) return "macroName";
  if (stream.match(/^\s*\(/, false)) return "variableName.function";
  if (/^(?:_|unity_)/.test(name)) return "variableName.special";
  return stream.match(/^\s+[A-Za-z_]\w*\s*[=;,():[]/, false) ? "typeName" : null;
}

function nameInLab(name: string): string {
  if (name.startsWith("_")) return "variableName.special";
  if (labType.test(name)) return "typeName";
  return labCommand.test(name) ? "keyword" : "atom";
}

function token(stream: StringStream, state: State): string | null {
  if (state.isInComment || stream.match("/*")) {
    state.isInComment = !stream.match(/^.*?\*\//);
    if (state.isInComment) stream.skipToEnd();
    return "comment";
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return "comment";
  state.followsBrace = stream.peek() === "{";
  if (stream.match(/^"[^"]*"?/)) return "string";
  if (stream.match(/^#\s*\w+/)) return "meta";
  if (stream.match(/^(?:CG|HLSL)(?:PROGRAM|INCLUDE)\b|^END(?:CG|HLSL)\b/)) {
    state.isInCode = !stream.current().startsWith("END");
    return "meta";
  }
  if (stream.match(/^(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fhlu]?(?!\w)/i)) return "number";
  if (stream.match(/^\w+/)) return state.isInCode ? nameInCode(stream.current(), stream) : nameInLab(stream.current());
  const character = stream.next();
  if (character === "{") state.braces.push(stream.indentation());
  if (character === "}") state.braces.pop();
  return null;
}

function define(name: string, isInCode: boolean): StreamLanguage<State> {
  return StreamLanguage.define<State>({
    name,
    token,
    startState: () => ({ isInCode, isInComment: false, braces: [], followsBrace: false }),
    indent({ braces, followsBrace }, textAfter, { unit }) {
      const outer = braces.at(-1) ?? 0;
      if (textAfter.trimStart().startsWith("}")) return outer;
      return followsBrace ? outer + unit : null;
    },
    languageData: { commentTokens: { line: "//", block: { open: "/*", close: "*/" } }, indentOnInput: /^\s*\}$/ },
  });
}

export const shaderLab = define("shaderlab", false);
export const hlsl = define("hlsl", true);
