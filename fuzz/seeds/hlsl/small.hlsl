struct V { float4 p : POSITION; half2 t[2] : TEXCOORD; };
sampler2D s;
V vert(V v) { v.p.yx *= 2.5e1; return v; }
float4 frag(V v) : COLOR { return v.p.x > 0 ? tex2D(s, v.t[1]) : (float4)0; }
