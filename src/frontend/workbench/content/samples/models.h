#pragma once

#include <string>

/// OBJ files with normals and UVs. Each model is about a unit across, around the origin.
namespace shadekiln::workbench {

std::string teapotModel();
std::string knotModel();
std::string vaseModel();

}  // namespace shadekiln::workbench
