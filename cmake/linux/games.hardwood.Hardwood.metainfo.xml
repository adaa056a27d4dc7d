<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hardwood.Hardwood</id>
  <name>Hardwood</name>
  <summary>Basketball, squash and pong for one to four players</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Hardwood is a 3D arcade sports game: five games of basketball shootout, squash, neon pong on a giant cube, and
      two-on-two caveman basketball. Play against the computer, or with friends on one keyboard, on pads or online.
    </p>
  </description>
  <launchable type="desktop-id">games.hardwood.Hardwood.desktop</launchable>
  <provides>
    <binary>hardwood</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
