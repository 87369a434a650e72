#pragma once

/// Marks what the shared library exports.
#define SHADEKILN_API __attribute__((visibility("default")))
