using UnityEngine;

public class @IDENTIFIER@ : MonoBehaviour
{
}
