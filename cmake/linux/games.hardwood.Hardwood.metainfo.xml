<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hardwood.Hardwood</id>
  <name>Hardwood</name>
  <summary>Basketball, squash and pong for one to four players</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Hardwood is a 3D arcade sports game for one to four players, on one keyboard, on pads or online.
    </p>
    <ul>
      <li>Basketball shootout, squash, pong on a giant cube, and two-on-two caveman basketball</li>
      <li>Six athletes, each with a signature move</li>
      <li>A Party Cup of short rounds, with twists picked by whoever is last</li>
      <li>A Tour of drills, challenges and rivals, and a daily challenge</li>
      <li>Encrypted online play by invitation, and a replay of every match</li>
    </ul>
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
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
</component>
