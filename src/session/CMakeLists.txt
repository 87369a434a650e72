shadekiln_layer(session USES base image shaderlab scene import stage device cpu vulkan render)
