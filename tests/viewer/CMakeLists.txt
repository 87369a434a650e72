shadekiln_test(viewer USES viewer)
