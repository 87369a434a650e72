// Code that several shaders share. Each names this file in an #include.
#ifndef @IDENTIFIER@_INCLUDED
#define @IDENTIFIER@_INCLUDED

// Where `value` lies between `low` and `high`, from 0 to 1.
float shareBetween(float low, float high, float value) {
    return saturate((value - low) / (high - low));
}

#endif
