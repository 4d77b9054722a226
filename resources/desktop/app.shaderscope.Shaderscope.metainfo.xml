<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.shaderscope.Shaderscope</id>
  <name>Shaderscope</name>
  <summary>Edit and debug WebGL and GLSL shaders</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A playground for people who learn, teach or write WebGL and GLSL. The picture changes as you type. You can see and
      edit the bytes in a buffer, how attributes read them, and what the vertex shader makes of them.
    </p>
    <p>
      When the canvas is blank, it says why. Any pixel can be stepped through, and a WebGL page or a Shadertoy opens as
      an editable scene.
    </p>
  </description>
  <launchable type="desktop-id">shaderscope.desktop</launchable>
  <provides>
    <binary>shaderscope</binary>
    <mediatype>application/x-shaderscope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
