<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shaderscope">
    <comment>Shaderscope session</comment>
    <sub-class-of type="application/json"/>
    <icon name="shaderscope"/>
    <glob pattern="*.shaderscope"/>
  </mime-type>
  <mime-type type="text/x-glsl">
    <comment>GLSL shader</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.frag"/>
    <glob pattern="*.vert"/>
    <glob pattern="*.glsl"/>
  </mime-type>
</mime-info>
