// The 6845 CRT controller, as any of the five types fitted to CPCs.
//
// A character is a step of the counters, and then perhaps a write. The counters move only on char_en_i, and
// crtc_registers remembers the write until then. The two may therefore share a clock or not. A Z80 never writes
// twice in a character; if something does, both are stored, and only the second acts within it.
//
//   name_q   as the character began       rN      the register, with this character's write
//   name     as its write leaves it       rN_was  the register, without it
//   name_d   as the next one begins
//
// Names and section numbers are those of Longshot's CRTC Compendium 1.11: Rn is a register, and Cn the counter
// that runs up to it. Not built: the cursor and the light pen, which a CPC leaves unused.
module crtc_core (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [2:0]  type_i,
  input  logic        char_en_i,     // once a microsecond

  input  logic        cs_ni,
  input  logic        e_i,           // one clock for each access
  input  logic        early_i,       // the access comes before HSYNC and R1 have acted
  input  logic        rw_i,          // 1 reads
  input  logic        rs_i,          // 0 index or status, 1 register
  input  logic [7:0]  data_i,
  output logic [7:0]  data_o,
  output logic [4:0]  index_o,

  output logic [13:0] ma_o,
  output logic [4:0]  ra_o,
  output logic [1:0]  de_o,          // {odd byte, even byte}
  output logic        hsync_o,
  output logic        vsync_o,

  // The pins with this clock's write already in them, for a clock that goes on past the write.
  output logic [4:0]  ra_now_o,
  output logic [1:0]  de_now_o,
  output logic        hsync_now_o,
  output logic        vsync_now_o,
  output logic        hsync_dips_o   // one HSYNC ends and another starts, in this character
);
  logic [7:0] r0, r1, r2, r0_was, r1_was;
  logic [3:0] r3l, r3h, r3l_was;
  logic [6:0] r4, r6, r7, r4_was, r6_was;
  logic [4:0] r5, r9, r5_was, r9_was;
  logic [1:0] skew, interlace, skew_was, interlace_was;
  logic [13:0] start_address, cursor_address;
  logic written, late, wrote_r2, wrote_r3, wrote_r4, wrote_r7, wrote_r9;

  logic [7:0] c0_q, c0_d;
  logic line_end, end_put_off, at_r1, in_hsync, in_hsync_d, was_in_hsync_q;

  logic [6:0] c4_q, c4_d;
  logic freezes, counts_line, restarts_c9, frame_end, final_line, in_adjust_q, in_adjust_d, end_dodged;

  logic [4:0] c9, c9_d;
  logic parity, parity_d, next_parity, sixteen_frames, row_last, row_last_was, row_saves;

  logic [7:0] ma_low_d;
  logic r6_met, vsync_count_at_r3h, status_border;

  logic interlaced_video, first_line;
  assign interlaced_video = &interlace;
  assign first_line       = c4_q == 7'd0 && c9 == 5'd0;

  crtc_registers u_registers (
    .clk_i, .rst_ni, .char_en_i, .select_i(e_i && !cs_ni && !rw_i && !rs_i),
    .write_i(e_i && !cs_ni && !rw_i && rs_i), .late_i(!early_i && !cpc_pkg::is_asic(type_i)), .data_i, .index_o,
    .r0_o(r0), .r1_o(r1), .r2_o(r2), .r3l_o(r3l), .r3h_o(r3h), .r4_o(r4), .r5_o(r5), .r6_o(r6), .r7_o(r7),
    .skew_o(skew), .interlace_o(interlace), .r9_o(r9),
    .start_address_o(start_address), .cursor_address_o(cursor_address),
    .written_o(written), .late_o(late), .wrote_r2_o(wrote_r2), .wrote_r3_o(wrote_r3),
    .wrote_r4_o(wrote_r4), .wrote_r7_o(wrote_r7), .wrote_r9_o(wrote_r9),
    .r0_was_o(r0_was), .r1_was_o(r1_was), .r3l_was_o(r3l_was), .r4_was_o(r4_was), .r5_was_o(r5_was),
    .r6_was_o(r6_was), .skew_was_o(skew_was), .interlace_was_o(interlace_was), .r9_was_o(r9_was)
  );

  crtc_horizontal u_horizontal (
    .clk_i, .rst_ni, .type_i, .char_en_i, .r0_i(r0), .r0_was_i(r0_was), .r1_i(r1), .r1_was_i(r1_was),
    .r2_i(r2), .r3l_i(r3l), .r3l_was_i(r3l_was), .wrote_r2_i(wrote_r2), .wrote_r3_i(wrote_r3), .late_i(late),
    .c0_q_o(c0_q), .c0_d_o(c0_d), .line_end_o(line_end), .end_put_off_o(end_put_off), .at_r1_o(at_r1),
    .in_hsync_o(in_hsync), .in_hsync_d_o(in_hsync_d),
    .was_in_hsync_q_o(was_in_hsync_q), .hsync_o, .hsync_now_o, .dips_o(hsync_dips_o)
  );

  crtc_vertical u_vertical (
    .clk_i, .rst_ni, .type_i, .char_en_i, .r4_i(r4), .r4_was_i(r4_was), .r5_i(r5),
    .wrote_r4_i(wrote_r4), .wrote_r9_i(wrote_r9),
    .interlace_i(interlace[0]), .video_begins_i(interlaced_video && !(&interlace_was)),
    .c0_q_i(c0_q), .line_end_i(line_end), .end_put_off_i(end_put_off),
    .was_in_hsync_q_i(was_in_hsync_q), .in_hsync_i(in_hsync), .in_hsync_d_i(in_hsync_d),
    .c9_i(c9), .first_line_i(first_line), .row_last_i(row_last), .row_last_was_i(row_last_was),
    .row_last_d_i(c9_d == r9), .parity_i(parity), .next_parity_i(next_parity),
    .c4_q_o(c4_q), .c4_d_o(c4_d), .freezes_o(freezes), .counts_line_o(counts_line), .restarts_c9_o(restarts_c9),
    .frame_end_o(frame_end), .final_line_o(final_line), .in_adjust_q_o(in_adjust_q), .in_adjust_d_o(in_adjust_d),
    .end_dodged_o(end_dodged)
  );

  crtc_raster u_raster (
    .clk_i, .rst_ni, .type_i, .char_en_i, .r9_i(r9), .r9_was_i(r9_was), .written_i(written),
    .video_i(interlaced_video), .video_was_i(&interlace_was), .line_end_i(line_end),
    .counts_line_i(counts_line), .restarts_i(restarts_c9), .frame_end_i(frame_end), .in_adjust_d_i(in_adjust_d),
    .odd_row_q_i(c4_q[0]), .odd_row_d_i(c4_d[0]), .r6_met_i(r6_met),
    .c9_o(c9), .c9_d_o(c9_d), .row_last_o(row_last), .row_last_was_o(row_last_was), .row_saves_o(row_saves),
    .parity_o(parity), .parity_d_o(parity_d), .next_parity_o(next_parity), .sixteen_frames_o(sixteen_frames),
    .ra_o, .ra_now_o
  );

  crtc_vsync u_vsync (
    .clk_i, .rst_ni, .type_i, .char_en_i, .half_line_i(r0[7:1]), .r3h_i(r3h), .r7_i(r7), .wrote_r7_i(wrote_r7),
    .interlace_i(interlace), .odd_r9_i(r9[0]), .parity_i(parity), .parity_d_i(parity_d),
    .c0_q_i(c0_q), .c0_d_i(c0_d), .line_end_i(line_end), .freezes_i(freezes),
    .c4_q_i(c4_q), .c4_d_i(c4_d), .c9_d_i(c9_d), .in_adjust_d_i(in_adjust_d),
    .was_in_hsync_q_i(was_in_hsync_q), .in_hsync_i(in_hsync), .in_hsync_d_i(in_hsync_d),
    .count_at_r3h_o(vsync_count_at_r3h), .vsync_o, .vsync_now_o
  );

  crtc_address u_address (
    .clk_i, .rst_ni, .type_i, .char_en_i, .start_address_i(start_address), .r0_i(r0), .r1_i(r1), .r4_i(r4),
    .r5_raised_i(r5_was == 5'd0 && r5 != 5'd0), .c0_q_i(c0_q), .line_end_i(line_end), .at_r1_i(at_r1),
    .c4_q_i(c4_q), .c4_d_i(c4_d), .row_last_i(row_last), .row_saves_i(row_saves), .parity_i(parity),
    .frame_end_i(frame_end), .final_line_i(final_line), .in_adjust_q_i(in_adjust_q), .in_adjust_d_i(in_adjust_d),
    .end_dodged_i(end_dodged), .ma_low_d_o(ma_low_d), .ma_o
  );

  crtc_display u_display (
    .clk_i, .rst_ni, .type_i, .char_en_i, .r0_i(r0), .r1_i(r1), .r6_i(r6), .r6_was_i(r6_was),
    .skew_i(skew), .skew_was_i(skew_was), .written_i(written), .c0_d_i(c0_d), .line_end_i(line_end),
    .at_r1_i(at_r1), .in_hsync_d_i(in_hsync_d), .c4_q_i(c4_q), .c4_d_i(c4_d), .c9_d_i(c9_d),
    .first_line_i(first_line), .frame_end_i(frame_end),
    .r6_met_o(r6_met), .status_border_o(status_border), .de_o, .de_now_o
  );

  crtc_readback u_readback (
    .clk_i, .type_i, .e_i, .read_i(!cs_ni && rw_i), .rs_i, .index_i(index_o),
    .r0_i(r0), .r1_i(r1), .r2_i(r2), .r3l_i(r3l), .r4_i(r4), .r5_i(r5), .r6_i(r6), .r7_i(r7), .r9_i(r9),
    .start_address_i(start_address), .cursor_address_i(cursor_address),
    .c0_i(c0_q), .c4_i(c4_q), .c9_i(c9), .in_adjust_i(in_adjust_q), .ma_low_d_i(ma_low_d),
    .sixteen_frames_i(sixteen_frames), .vsync_count_at_r3h_i(vsync_count_at_r3h), .status_border_i(status_border),
    .data_o
  );
endmodule
