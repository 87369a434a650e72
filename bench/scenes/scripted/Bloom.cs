using UnityEngine;

// Halves the bright parts of the picture again and again, and adds the levels up on the way back.
[ExecuteInEditMode, RequireComponent(typeof(Camera))]
public class Bloom : CameraEffect
{
    enum Step { Select, Shrink, Grow, Combine }

    [Range(1, 12)] public int levels = 6;
    public float threshold = 1;
    [Range(0, 1)] public float knee = 0.5f;
    public float intensity = 0.25f;

    void OnRenderImage(RenderTexture source, RenderTexture destination)
    {
        material.SetVector("_Curve", new Vector4(threshold, Mathf.Max(threshold * knee, 0.0001f), 0, 0));
        material.SetFloat("_Intensity", intensity);

        var pyramid = new RenderTexture[levels];
        RenderTexture larger = source;
        for (int i = 0; i < levels; i++)
        {
            pyramid[i] = RenderTexture.GetTemporary(Mathf.Max(larger.width / 2, 1), Mathf.Max(larger.height / 2, 1), 0, source.format);
            Graphics.Blit(larger, pyramid[i], material, (int)(i == 0 ? Step.Select : Step.Shrink));
            larger = pyramid[i];
        }
        for (int i = levels - 1; i > 0; i--)
        {
            Graphics.Blit(pyramid[i], pyramid[i - 1], material, (int)Step.Grow);
            RenderTexture.ReleaseTemporary(pyramid[i]);
        }
        material.SetTexture("_Glow", pyramid[0]);
        Graphics.Blit(source, destination, material, (int)Step.Combine);
        RenderTexture.ReleaseTemporary(pyramid[0]);
    }
}
