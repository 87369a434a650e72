// What the shaders of SpeedTree 7 and 8 share.
#ifndef KILN_SPEEDTREE_INCLUDED
#define KILN_SPEEDTREE_INCLUDED

#define KILN_TREE_ROOT unity_ObjectToWorld._14_24_34
#define KILN_TREE_DIRECTION(world) normalize(mul(world.xyz, (float3x3)unity_ObjectToWorld))
#define KILN_BRANCH_ANCHOR (KILN_TREE_DIRECTION(_ST_WindBranchAnchor) * _ST_WindBranchAnchor.w)

// From a corner's offset in view space to one of the same length in the tree's.
float3 KilnFaceCamera(float3 corner) { return length(corner) * normalize(mul(corner, (float3x3)UNITY_MATRIX_IT_MV)); }

// A number from 0 to 1 by which trees in different places differ.
float KilnTreeSeed(float3 root) { return frac(root.x + root.y + root.z); }

// Blends towards a tint, and gives back half of the brightness that this costs.
half3 KilnShiftHue(half3 color, half3 tint, half amount) {
    half3 shifted = lerp(color, tint, amount);
    return saturate(shifted * (0.5 + 0.5 * max(max(color.r, color.g), color.b) / max(max(shifted.r, shifted.g), shifted.b)));
}

#endif
