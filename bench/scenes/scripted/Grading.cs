using UnityEngine;

// Exposure, a tone curve, contrast, saturation and a vignette, in one pass.
[ExecuteInEditMode, RequireComponent(typeof(Camera))]
public class Grading : CameraEffect
{
    public float stops = 0.3f;
    public Color filter = new Color(1, 0.96f, 0.9f);
    [Range(0.5f, 2)] public float contrast = 1.15f;
    [Range(0, 2)] public float saturation = 1.2f;
    [Range(0, 1)] public float vignette = 0.4f;

    void OnRenderImage(RenderTexture source, RenderTexture destination)
    {
        material.SetVector("_Gain", filter.linear * Mathf.Pow(2, stops));
        material.SetFloat("_Contrast", contrast);
        material.SetFloat("_Saturation", saturation);
        material.SetFloat("_Vignette", vignette);
        Graphics.Blit(source, destination, material);
    }
}
