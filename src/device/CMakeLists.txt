shadekiln_layer(device USES base host image ir)
