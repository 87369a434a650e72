using UnityEngine;

// Fog that lies on the ground. The shader finds each pixel's place from the depth texture.
[ExecuteInEditMode, RequireComponent(typeof(Camera))]
public class HeightFog : CameraEffect
{
    public Color color = new Color(0.45f, 0.5f, 0.65f);
    public float density = 0.06f;
    public float thinning = 0.7f;

    Camera eye;

    protected override void OnEnable()
    {
        base.OnEnable();
        eye = GetComponent<Camera>();
        eye.depthTextureMode |= DepthTextureMode.Depth;
    }

    void OnRenderImage(RenderTexture source, RenderTexture destination)
    {
        float halfHeight = Mathf.Tan(0.5f * eye.fieldOfView * Mathf.Deg2Rad);
        material.SetVector("_Forward", transform.forward);
        material.SetVector("_Right", transform.right * halfHeight * eye.aspect);
        material.SetVector("_Up", transform.up * halfHeight);
        material.SetColor("_Color", color);
        material.SetFloat("_Density", density);
        material.SetFloat("_Thinning", thinning);
        Graphics.Blit(source, destination, material);
    }
}
