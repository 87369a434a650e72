using UnityEngine;

// Attach this to an object, and press Play.
public class @IDENTIFIER@ : MonoBehaviour
{
    // The inspector shows public fields.
    public float degreesPerSecond = 45;

    // Runs once in each frame.
    void Update()
    {
        transform.Rotate(0, degreesPerSecond * Time.deltaTime, 0);
    }
}
