<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.thumbcade.Thumbcade</id>
  <name>Thumbcade</name>
  <summary>Six touch games and a lab</summary>
  <summary xml:lang="zh-CN">六款触屏游戏和一间实验室</summary>
  <summary xml:lang="zh-TW">六款觸控遊戲和一間實驗室</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Snake, Jump, Arena, Blaster, Spells and Drift are each built on one touch skill, and also play
      by mouse and keys. Arena can be played with friends on your network. There are no adverts and
      no account.
    </p>
  </description>
  <launchable type="desktop-id">org.thumbcade.Thumbcade.desktop</launchable>
  <provides>
    <binary>thumbcade</binary>
  </provides>
  <supports>
    <control>touch</control>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
